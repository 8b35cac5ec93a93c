<!-- The chart of a seat's expected score, and under it the choice that has been picked on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Study } from '$games/study';
  import type { ReviewedMove } from '$lib/api/schema';
  import { signed, t } from '$lib/i18n';
  import { askFirst, roughly } from '$lib/replay/coaching.svelte';
  import type { FinishedHand } from '$lib/replay/hand';
  import { inHall } from '$lib/root';
  import { Button, IconButton } from '$lib/ui';
  import Chart from './Chart.svelte';

  interface Props {
    hand: FinishedHand;
    study: Study;
    choices: ReviewedMove[];
    worst: ReviewedMove[];
    onopen: (number: number) => void;
  }

  let { hand, study, choices, worst, onopen }: Props = $props();

  let picked = $state(untrack(() => Math.max(0, choices.indexOf(worst[0]))));
  const { number, seat, action, expected, cost, preferred } = $derived(choices[picked]);
  const word = (action: string) => study.wordAction(hand.positions[number - 1][seat], action);
  const stepBy = (step: number) => (picked = (picked + step + choices.length) % choices.length);
</script>

<div>
  <Chart {choices} {worst} result={hand.scores[seat]} bind:picked />
  <div class="picked">
    <IconButton
      icon="back"
      label={t('review.course.previous')}
      data-repeatable
      onclick={() => stepBy(-1)}
    />
    <a href={inHall(hand.address({ move: number, seat, coach: true }))} aria-live="polite">
      <b>{t('review.move', { number })} · {word(action)}</b>
      <small class="soft">
        {t('review.course.expected', { points: signed(roughly(expected ?? 0)) })}
        {#if cost}
          · {t('review.course.cost', { points: roughly(cost) })}
        {:else if preferred !== action && !askFirst.value}
          · {t('review.course.leans', { action: word(preferred) })}
        {/if}
      </small>
    </a>
    <IconButton
      icon="forward"
      label={t('review.course.next')}
      data-repeatable
      onclick={() => stepBy(1)}
    />
  </div>
</div>
<Button icon="list" onclick={() => onopen(number)}>
  {t('review.options.of_move', { number })}
</Button>

<style>
  .picked {
    display: flex;
    align-items: center;
    margin-top: var(--space-2);
    border-radius: var(--radius);
    background: var(--paper-dark);
  }

  a {
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    min-height: 56px;
    line-height: 1.3;
    text-align: center;
    text-decoration: none;
  }

  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
