<!-- One table's round, hand by hand. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { ContestRound, RoundTable } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Dialog, IconButton, Points, ScoreTable } from '$lib/ui';
  import CorrectionDialog from '../director/CorrectionDialog.svelte';
  import type { Feed } from '../feed.svelte';
  import { wordRound } from '../wording';
  import Corrections from './Corrections.svelte';

  interface Props {
    feed: Feed;
    round: ContestRound;
    table: RoundTable;
    onclose: () => void;
  }

  let { feed, round, table, onclose }: Props = $props();

  const { number } = $derived(round);
  const progress = $derived(`${table.hands} ${table.scores}`);
  const hands = $derived.by(() => {
    void progress;
    const params = feed.params(number);
    return ask(api.GET('/api/contests/{contest_id}/rounds/{number}/hands', { params }));
  });
  const corrections = $derived(
    feed.contest.corrections.filter((each) => each.round === number && each.table === table.number),
  );
  const correctable = $derived(
    feed.you.director && (round.phase === 'ended' || feed.contest.format.venue === 'pads'),
  );
  let correcting = $state.raw<{ hand: number | null; before: number[] }>();
</script>

<Dialog
  title="{wordRound(round)} · {t('contest.table', { number: table.number })}"
  size="medium"
  {onclose}
>
  <div class="flow">
    <Awaited promise={hands}>
      {#snippet children(all)}
        {const own = $derived(all.filter((hand) => hand.table === table.number))}
        <ScoreTable>
          <thead>
            <tr>
              {#each table.seats as entrant, seat (seat)}<th>
                  <bdi>{feed.nameOf(entrant)}</bdi>
                </th>{/each}
            </tr>
          </thead>
          <tbody>
            <tr>
              {#each table.scores as value, seat (seat)}<td><Points {value} /></td>{/each}
            </tr>
            {#each own as { number: hand, id, scores, away } (hand)}
              <tr>
                <th class="hand-number" colspan="4">
                  <span class="cluster soft">
                    {t('table.hand', { number: hand })}
                    {#if id && session.inside}
                      <IconButton icon="replay" label={t('history.replay')} href="/replay/{id}" />
                    {/if}
                    {#if correctable && round.duplicate}
                      <IconButton
                        icon="edit"
                        label={t('contest.correct.hand', { hand })}
                        onclick={() => (correcting = { hand, before: scores })}
                      />
                    {/if}
                  </span>
                </th>
              </tr>
              <tr>
                {#each scores as value, seat (seat)}
                  <td><Points {value} />{away.includes(seat) ? '*' : ''}</td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </ScoreTable>
        {#if own.some(({ away }) => away.length)}<p class="soft">{t('contest.hands.away')}</p>{/if}
        {#if round.duplicate && round.phase === 'playing'}
          <p class="soft">{t('contest.hands.sealed')}</p>
        {/if}
      {/snippet}
    </Awaited>
    <Corrections {feed} {corrections} />
    <div class="cluster">
      {#if table.watch && session.inside}
        <Button icon="eye" href="/watch/{table.watch}">{t('contest.hands.watch')}</Button>
      {/if}
      {#if table.pad}<Button icon="eye" href="/pad/{table.pad}">{t('pad.title')}</Button>{/if}
      {#if correctable}
        <Button icon="edit" onclick={() => (correcting = { hand: null, before: table.scores })}>
          {t(`contest.correct.${round.duplicate ? 'penalise' : 'title'}`)}
        </Button>
      {/if}
    </div>
  </div>
</Dialog>

{#if correcting}
  <CorrectionDialog
    {feed}
    {round}
    {table}
    {...correcting}
    onclose={() => (correcting = undefined)}
  />
{/if}

<style>
  tbody {
    font-size: var(--text-sm);
  }

  tbody .hand-number {
    padding-bottom: 0;
    border: 0;
    font-weight: 500;
  }
</style>
