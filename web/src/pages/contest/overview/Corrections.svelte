<script lang="ts">
  import type { Correction } from '$lib/api/schema';
  import { i18n, signed, t } from '$lib/i18n';
  import type { Feed } from '../feed.svelte';
  import { wordRound } from '../wording';

  let { feed, corrections }: { feed: Feed; corrections: Correction[] } = $props();

  const times = $derived(
    new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium', timeStyle: 'short' }),
  );
</script>

{#if corrections.length}
  <h3>{t('contest.correct.list')}</h3>
  {#each corrections as { round, table, hand, before, scores, reason, made_at }, index (index)}
    {const played = $derived(feed.rounds[round - 1])}
    <div>
      <p>
        <b>{wordRound(played)} · {t('contest.table', { number: table })}</b>
        {#if hand}· {t('table.hand', { number: hand })}{/if}
        · {reason}
      </p>
      {#each played.tables[table - 1].seats as entrant, seat (seat)}
        {#if before[seat] !== scores[seat]}
          <p>{feed.nameOf(entrant)} {signed(before[seat])} → {signed(scores[seat])}</p>
        {/if}
      {/each}
      <small class="soft">{times.format(made_at * 1000)}</small>
    </div>
  {/each}
{/if}

<style>
  div {
    padding-left: var(--space-3);
    border-left: 3px solid var(--line);
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
</style>
