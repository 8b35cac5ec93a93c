<!-- One mistake: the hand as it was, the move beside the better one, and why. On paper. -->
<script lang="ts">
  import type { Study } from '$games/study';
  import type { ReviewedMove } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { roughly } from './coaching.svelte';
  import type { FinishedHand } from './hand';
  import Position from './Position.svelte';
  import Reasons from './Reasons.svelte';

  let { hand, study, move }: { hand: FinishedHand; study: Study; move: ReviewedMove } = $props();

  const view = $derived(hand.positions[move.number - 1][move.seat]);
</script>

<div class="advice">
  <Position {study} {view} />
  <div class="choices">
    <div class="choice">
      <small class="soft">{t('review.played')}</small>
      <div class="cluster"><study.Move {view} action={move.action} /></div>
    </div>
    <div class="choice better">
      <small>{t('review.better', { points: roughly(move.cost) })}</small>
      <div class="cluster"><study.Move {view} action={move.best} /></div>
    </div>
  </div>
  <Reasons reasons={move.reasons} />
</div>

<style>
  .advice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .choice {
    display: grid;
    flex: 1 1 auto;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-radius: var(--radius);
    background: var(--paper-dark);
  }

  .better {
    background: var(--jade-100);
    box-shadow: inset 0 0 0 1.5px var(--jade-500);
  }

  .better small {
    color: var(--jade-700);
    font-weight: 700;
  }
</style>
