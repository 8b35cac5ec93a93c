<!-- A round's tables, and "find my table". -->
<script lang="ts">
  import type { ContestRound } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Labelled, Points, Tag, TextField } from '$lib/ui';
  import type { Feed } from '../feed.svelte';
  import { matches } from '../names';
  import { wordRound, wordSeat } from '../wording';
  import TableDialog from './TableDialog.svelte';

  let { feed, latest }: { feed: Feed; latest: ContestRound } = $props();

  /** A new round takes the place of whichever was being looked at. */
  const newest = $derived(latest.number);
  let number = $derived(newest);
  const round = $derived(feed.rounds[number - 1] ?? latest);
  let typed = $state('');
  let opened = $state.raw<{ round: number; table: number }>();

  const sought = (entrant: number | null) => matches(feed.nameOf(entrant), typed);
  const tables = $derived(round.tables.filter(({ seats }) => seats.some(sought)));
  const resting = $derived(round.sitting_out.filter(sought).map((each) => feed.nameOf(each)));
</script>

<div class="side-by-side">
  <TextField
    type="search"
    label={t('contest.seating.find')}
    placeholder={t('contest.seating.your_name')}
    bind:value={typed}
  />
  {#if feed.rounds.length > 1}
    <Labelled label={t('contest.seating.which')}>
      <select bind:value={number}>
        {#each feed.rounds as each (each.number)}
          <option value={each.number}>{wordRound(each)}</option>
        {/each}
      </select>
    </Labelled>
  {/if}
</div>
{#if round.duplicate && round.phase === 'playing'}
  <p class="soft">{t('contest.hands.sealed')}</p>
{/if}
<div class="tables">
  {#each tables as table (table.number)}
    {const name = $derived(t('contest.table', { number: table.number }))}
    <section aria-label={name}>
      <header class="cluster">
        <h2>{name}</h2>
        {#if table.corrected}
          <Tag>{t('contest.seating.corrected')}</Tag>
        {:else if table.finished}
          <Tag tone="jade">{t('contest.seating.finished')}</Tag>
        {:else if table.hands}
          <Tag>{t('contest.seating.played', { count: table.hands })}</Tag>
        {/if}
        {#if round.phase !== 'drawn'}
          <Button
            size="small"
            variant="quiet"
            onclick={() => (opened = { round: round.number, table: table.number })}
          >
            {t('contest.seating.details')}
          </Button>
        {/if}
      </header>
      {#each table.seats as entrant, seat (seat)}
        <p
          class={{
            marked: typed.trim() ? sought(entrant) : entrant && entrant === feed.you.entrant,
          }}
        >
          <span class="soft">{wordSeat(feed.contest.format, seat)}</span>
          <span class="name">{feed.nameOf(entrant)}</span>
          {#if round.phase !== 'drawn'}<Points value={table.scores[seat]} />{/if}
        </p>
      {/each}
    </section>
  {/each}
</div>
{#if resting.length}
  <p>{t('contest.seating.resting', { names: resting.join(t('common.comma')) })}</p>
{:else if !tables.length}
  <p role="status">{t('contest.seating.nobody')}</p>
{/if}

{#if opened && feed.rounds[opened.round - 1]}
  {const shown = $derived(feed.rounds[opened.round - 1])}
  <TableDialog
    {feed}
    round={shown}
    table={shown.tables[opened.table - 1]}
    onclose={() => (opened = undefined)}
  />
{/if}

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-3);
  }

  section {
    padding: var(--space-1) var(--space-2) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-light);
  }

  header {
    row-gap: 0;
    min-height: var(--tap);
  }

  h2 {
    flex: 1 0 auto;
    padding-left: var(--space-1);
    font-size: var(--text-lg);
  }

  section p {
    display: flex;
    gap: var(--space-2);
    padding: 2px var(--space-1);
    border-radius: var(--radius-sm);
  }

  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .marked {
    background: var(--jade-100);
    font-weight: 700;
  }
</style>
