<!-- One mistake: the hand as it was, the move beside the better one, and why. On paper. -->
<script lang="ts">
  import type { Study } from '$games/study';
  import type { ReviewedMove } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Icon } from '$lib/ui';
  import { roughly } from './coaching.svelte';
  import type { FinishedHand } from './hand';

  let { hand, study, move }: { hand: FinishedHand; study: Study; move: ReviewedMove } = $props();

  const view = $derived(hand.positions[move.number - 1][move.seat]);
</script>

<div class="advice">
  <dl><study.Holding {view} /></dl>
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
  <ul>
    <!-- Each code is under `review.facts`, and saying so loads those words with this file. -->
    {#each move.reasons as reason (reason.code)}
      <li><Icon name="hint" />{t(reason.code, reason.arguments)}</li>
    {/each}
  </ul>
</div>

<style>
  .advice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);
    align-items: center;
  }

  dl > :global(dt) {
    color: var(--text-soft);
    font-size: var(--text-sm);
  }

  @media (max-width: 480px) {
    dl > :global(:nth-child(-n + 2)) {
      grid-column: 1 / -1;
    }
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .choice {
    display: grid;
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

  ul {
    display: grid;
    gap: var(--space-1);
    padding: 0;
  }

  li {
    display: flex;
    gap: var(--space-2);
    line-height: 1.4;
  }

  li > :global(svg) {
    color: var(--jade-600);
  }
</style>
