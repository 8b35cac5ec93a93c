<!-- Every option of one choice, with a way on to the seat's other choices. -->
<script lang="ts">
  import type { Study } from '$games/study';
  import type { ReviewedMove } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Decision from '$lib/replay/Decision.svelte';
  import type { FinishedHand } from '$lib/replay/hand';
  import { Dialog, IconButton } from '$lib/ui';

  interface Props {
    hand: FinishedHand;
    study: Study;
    choices: ReviewedMove[];
    /** The number of the move that is open. No dialog shows unless it is one of the choices. */
    number: number;
  }

  let { hand, study, choices, number = $bindable() }: Props = $props();

  const place = $derived(choices.findIndex((move) => move.number === number));
  const stepBy = (step: number) =>
    (number = choices[(place + step + choices.length) % choices.length].number);
</script>

{#if place >= 0}
  <Dialog title={t('review.move', { number })} size="large" onclose={() => (number = 0)}>
    {#key number}<Decision {hand} {study} move={choices[place]} />{/key}
    {#snippet footer()}
      <div>
        <IconButton
          icon="back"
          label={t('review.course.previous')}
          data-repeatable
          onclick={() => stepBy(-1)}
        />
        <span class="soft">{place + 1} / {choices.length}</span>
        <IconButton
          icon="forward"
          label={t('review.course.next')}
          data-repeatable
          onclick={() => stepBy(1)}
        />
      </div>
    {/snippet}
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
  }
</style>
