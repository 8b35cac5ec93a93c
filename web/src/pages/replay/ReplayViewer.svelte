<!-- A finished hand on its game's own board, with the controls of a recording around it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { loadPart } from '$games/spec';
  import type { Study } from '$games/study';
  import type { Verdict } from '$lib/fairness/check';
  import DealCheck from '$lib/fairness/DealCheck.svelte';
  import { inspectDeal } from '$lib/fairness/inspect';
  import { t } from '$lib/i18n';
  import { Coaching } from '$lib/replay/coaching.svelte';
  import type { FinishedHand } from '$lib/replay/hand';
  import { Awaited, Button, Dialog, FullScreen, Icon } from '$lib/ui';
  import Caption from './Caption.svelte';
  import CornerButtons from './CornerButtons.svelte';
  import ScaleToFit from './ScaleToFit.svelte';
  import { Playhead } from './playhead.svelte';
  import PlaybackBar from './PlaybackBar.svelte';

  let { hand, study }: { hand: FinishedHand; study: Study } = $props();

  const playhead = new Playhead(
    untrack(() => hand),
    new URLSearchParams(location.search),
  );
  const coaching = new Coaching(
    () => hand,
    () => (playhead.coach ? playhead.seat : null),
  );
  const { game } = $derived(hand.record);
  const parts = $derived(
    Promise.all([loadPart(game, 'Board'), loadPart(game, 'Bill'), loadPart(game, 'Moments')]),
  );
  const views = $derived(hand.positions[playhead.move - 1]);
  const table = $derived({
    view: views[playhead.seat],
    bottom: playhead.seat,
    players: hand.players(playhead.over),
    stake: hand.stake,
  });
  let billed = $state(false);
  let verdict = $state<Verdict | 'unchecked' | null>(null);

  $effect(() => {
    if (!hand.hallRecord) return;
    inspectDeal(hand.id, hand.hallRecord).then(
      (inspection) => (verdict = inspection.verdict),
      () => (verdict = 'unchecked'),
    );
  });
</script>

<svelte:head><title>{t('replay.title')} · {t('common.name')}</title></svelte:head>

<FullScreen>
  <CornerButtons {hand} {playhead} {verdict} />
  <main>
    <Awaited promise={parts}>
      {#snippet children([Board, Bill, Moments])}
        <ScaleToFit>
          {#key playhead.seat}
            <Board
              {...table}
              clock={null}
              controls={null}
              revealed={playhead.open ? views : null}
            />
          {/key}
        </ScaleToFit>
        {#key playhead.seat}<Moments view={table.view} players={table.players} />{/key}
        {#if billed}
          <Dialog title={t('table.settlement.title')} size="large" onclose={() => (billed = false)}>
            <Bill {...table} />
            {#if hand.hallRecord}<DealCheck hand={hand.id} record={hand.hallRecord} />{/if}
          </Dialog>
        {/if}
      {/snippet}
    </Awaited>
  </main>
  {#if verdict === 'failed'}
    <p class="warning" role="alert"><Icon name="warning" />{t('fairness.verdicts.failed')}</p>
  {/if}
  {#if coaching.failure}
    <p class="warning" role="alert">
      {t('replay.no_notes', { cause: coaching.failure })}
      <Button size="small" onclick={coaching.retry}>{t('common.retry')}</Button>
    </p>
  {/if}
  <footer>
    <PlaybackBar {playhead} marks={coaching.mistakes.map(({ number }) => number)} />
    <div class="moment">
      <Caption {hand} {study} {playhead} {coaching} />
      {#if playhead.over}
        <Button size="small" onclick={() => (billed = true)}>
          {t('table.settlement.title')}
        </Button>
      {:else}
        <Button size="small" variant="primary" onclick={() => hand.tryAgain(playhead)}>
          {t('replay.try_again')}
        </Button>
      {/if}
    </div>
  </footer>
</FullScreen>

<style>
  .warning {
    position: relative;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    padding: var(--space-1) var(--space-3);
    background: var(--cinnabar-pale);
    color: var(--cinnabar-dark);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .warning > :global(*) {
    flex: none;
  }

  footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, min(50%, 32rem));
    gap: var(--space-1) var(--space-3);
    padding: 3px var(--space-2) 5px;
    border-top: 1px solid var(--plate-line);
    background: var(--jade-950);
    box-shadow: 0 100px 0 100px var(--jade-950);
  }

  .moment {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .moment > :global(.button) {
    flex: none;
  }

  @media (orientation: portrait) {
    footer {
      grid-template-columns: minmax(0, 1fr);
      padding-top: 6px;
    }

    .moment {
      order: -1;
    }
  }
</style>
