<!-- What follows a hand: the settlement, a look at the table behind it, and the final standings. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { api, ask } from '$lib/api';
  import type { HandFrame, RoomFrame } from '$lib/api/schema';
  import DealCheck from '$lib/fairness/DealCheck.svelte';
  import { signed, t } from '$lib/i18n';
  import { goBack } from '$lib/router.svelte';
  import { Button, Dialog } from '$lib/ui';
  import { countUp, type CountUp } from '$table/moments/counting.svelte';
  import { moment } from '$table/moments/showing.svelte';
  import { sound } from '$table/sound';
  import { resultOf } from '../seating';
  import type { Table } from '../table.svelte';
  import FinalStandings from './FinalStandings.svelte';
  import NextHand from './NextHand.svelte';

  /** Long enough to see the play that ended the hand. */
  const LAST_LOOK_MS = 1200;
  /** Long enough that a tap which skipped a moment does not land on the bill. */
  const AFTER_MOMENT_MS = 600;

  interface Props {
    table: Table;
    place: RoomFrame;
    hand: HandFrame;
    bill: Snippet<[CountUp | undefined]>;
  }

  let { table, place, hand, bill }: Props = $props();

  const over = $derived(hand.view.scores !== null);
  const result = $derived(resultOf((table.finished ?? place).room, hand));
  const id = $derived(table.duplicate ? null : result?.id);
  const record = $derived(
    id ? ask(api.GET('/api/hands/{id}', { params: { path: { id } } })) : null,
  );
  let showing = $state<'bill' | 'table' | 'standings' | null>(untrack(() => over) ? 'bill' : null);

  let counting = $state(false);
  let pause = LAST_LOOK_MS;

  $effect(() => {
    if (!over || showing) return;
    if (moment.showing) return void (pause = AFTER_MOMENT_MS);
    const timer = setTimeout(() => ([showing, counting] = ['bill', true]), pause);
    return () => clearTimeout(timer);
  });

  // A vote can end the match while the player is looking at the table.
  $effect(() => {
    if (table.finished && untrack(() => showing) === 'table') showing = 'standings';
  });

  function endCount() {
    const { scores, seat } = hand.view;
    const ours = scores && seat !== null ? scores[seat] : 0;
    if (ours) sound(ours > 0 ? 'win' : 'lose');
    counting = false;
  }
</script>

<!-- The room tells of a hand's result just before the hand's own last view arrives. -->
{#if table.finished && (showing === 'standings' || !(over || result))}
  <FinalStandings {table} finished={table.finished} />
{:else if showing === 'bill'}
  <Dialog title={t('table.settlement.title')} size="large">
    {#if place.room.original_scores && hand.view.scores && hand.view.seat !== null}
      <p class="compared">
        {t('table.practice.compared', {
          before: signed(hand.stake * place.room.original_scores[hand.view.seat]),
          now: signed(hand.stake * hand.view.scores[hand.view.seat]),
        })}
      </p>
    {/if}
    {@render bill(counting ? (steps) => countUp(steps, endCount) : undefined)}
    {#if id && record}<DealCheck hand={id} {record} />{/if}
    {#if id && hand.view.seat !== null}
      <div class="progress">
        <Button
          variant="quiet"
          size="small"
          wide
          icon="rise"
          href="/progress?game={hand.view.game}"
        >
          {t('progress.title')}
        </Button>
      </div>
    {/if}
    {#if table.duplicate}<p class="soft">{t('table.contest.sealed')}</p>{/if}
    {#snippet footer()}
      <div class="asides">
        <Button size="small" variant="quiet" href="/">{t('table.settlement.hall')}</Button>
        <Button size="small" variant="quiet" onclick={() => (showing = 'table')}>
          {t('table.settlement.peek')}
        </Button>
        {#if id}
          <Button size="small" variant="quiet" href="/replay/{id}">{t('history.replay')}</Button>
          {#if hand.view.seat !== null}
            <Button size="small" variant="quiet" href="/review/{id}">{t('history.review')}</Button>
          {/if}
        {/if}
      </div>
      {#if place.room.kind === 'practice'}
        <Button onclick={goBack}>{t('common.back')}</Button>
        <Button variant="primary" data-autofocus onclick={() => table.playAgain()}>
          {t('table.practice.again')}
        </Button>
      {:else if table.finished}
        <Button variant="primary" data-autofocus onclick={() => (showing = 'standings')}>
          {t('table.settlement.standings')}
        </Button>
      {:else}
        <NextHand {table} {place} />
      {/if}
    {/snippet}
  </Dialog>
{:else if showing === 'table'}
  <div class="return" data-floats>
    <Button
      variant="primary"
      {@attach (button) => button.focus()}
      onclick={() => (showing = 'bill')}
    >
      {t('table.settlement.reopen')}
    </Button>
  </div>
{/if}

<style>
  .compared {
    margin-bottom: var(--space-3);
    font-weight: 700;
    text-align: center;
  }

  .progress {
    margin-top: var(--space-2);
  }

  .asides {
    display: flex;
    flex: 1 1 auto;
    gap: var(--space-1);
  }

  @media (max-width: 480px) {
    .asides {
      width: 100%;
    }

    .asides > :global(.button) {
      flex-grow: 1;
      padding-right: 2px;
      padding-left: 2px;
    }
  }

  /* In the corner that every board keeps clear, over the button of the `CornerBar`. */
  .return {
    position: absolute;
    top: 4px;
    right: 4px;
    z-index: var(--layer-chrome);
  }

  .return > :global(.button) {
    min-width: 96px;
    padding: 0 8px;
    font-size: min(1rem, 18px);
    white-space: nowrap;
  }

  @media (orientation: portrait) {
    .return {
      top: -44px;
    }
  }
</style>
