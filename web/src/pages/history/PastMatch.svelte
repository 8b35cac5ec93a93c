<!-- A match's totals, which open on its hands. -->
<script lang="ts">
  import type { PastMatch } from '$lib/api/schema';
  import MatchScores from '$lib/hall/MatchScores.svelte';
  import { nameOf } from '$lib/hall/players';
  import { t } from '$lib/i18n';
  import { Button, Icon } from '$lib/ui';
  import PastHands from './PastHands.svelte';

  let { match, open }: { match: PastMatch; open: boolean } = $props();

  const scores = $derived(
    match.shares.map((share) => ({ ...share, name: nameOf(share, share.seat), marked: share.you })),
  );
</script>

<li data-match>
  <button aria-expanded={open} onclick={() => (open = !open)}>
    <span class="about">
      <b>{t('history.when', { time: new Date(match.finished_at * 1000) })}</b>
      <span class="soft">{t('results.hands', { count: match.hands })}</span>
      <Icon name={open ? 'down' : 'forward'} />
    </span>
    <MatchScores {scores} />
  </button>
  {#if open}
    <PastHands match={match.id} />
    <Button variant="quiet" size="small" wide href="/progress/match/{match.id}">
      {t('progress.match.open')}
    </Button>
  {/if}
</li>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  button {
    display: block;
    width: 100%;
    padding: var(--space-3) 0;
    text-align: left;
  }

  .about {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    margin-bottom: var(--space-1);
  }

  .soft {
    flex: 1;
  }
</style>
