<!-- The time that a round in play has left, or has taken if it has no limit. -->
<script lang="ts">
  import type { ContestRound } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import type { Feed } from './feed.svelte';
  import { wordDuration } from './wording';

  let { feed, round }: { feed: Feed; round: ContestRound } = $props();

  let now = $derived(feed.now());
  $effect(() => {
    const timer = setInterval(() => (now = feed.now()), 500);
    return () => clearInterval(timer);
  });

  function word({ starts_at, ends_at }: ContestRound): string {
    const since = now - (starts_at ?? now);
    if (since < -1) return t('contest.clock.starts', { time: wordDuration(-since) });
    if (!ends_at) return t('contest.clock.taken', { time: wordDuration(since) });
    if (now >= ends_at) return t('contest.clock.up');
    return t('contest.clock.left', { time: wordDuration(ends_at - now) });
  }
</script>

{#if round.phase === 'playing'}<b role="timer">{word(round)}</b>{/if}

<style>
  b {
    font-variant-numeric: tabular-nums;
  }
</style>
