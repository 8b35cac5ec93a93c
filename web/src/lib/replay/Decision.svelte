<!-- One choice in full: the position, and every option. A reader who wishes is asked first. -->
<script lang="ts">
  import type { Study } from '$games/study';
  import type { ReviewedMove } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import Choices from './Choices.svelte';
  import { askFirst, roughly } from './coaching.svelte';
  import type { FinishedHand } from './hand';
  import Options from './Options.svelte';
  import Position from './Position.svelte';

  let { hand, study, move }: { hand: FinishedHand; study: Study; move: ReviewedMove } = $props();

  let picked = $state<string>();
  let answered = $state(false);

  const { candidates } = $derived(move);
  const view = $derived(hand.positions[move.number - 1][move.seat]);
  const answer = $derived(candidates.find(({ action }) => action === picked));
</script>

<div class="decision">
  <Position {study} {view} table />
  <div class="answers">
    {#if askFirst.value && !answered}
      <h3>{t('review.ask.question')}</h3>
      <Choices {study} {view} onpick={(action) => ([picked, answered] = [action, true])} />
      <Button size="small" variant="quiet" onclick={() => (answered = true)}>
        {t('review.ask.skip')}
      </Button>
    {:else}
      {#if answer}
        {const points = $derived(roughly(candidates[0].expected - answer.expected))}
        {const verdict = $derived(answer === candidates[0] ? 'best' : answer.close && 'close')}
        <h3 class={{ good: verdict }} tabindex="-1" {@attach (heading) => heading.focus()}>
          {t(`review.ask.${verdict || 'worse'}`, { points })}
        </h3>
      {/if}
      <Options
        {study}
        {view}
        {candidates}
        {picked}
        played={move.action}
        explain={(actions) => hand.explain(move, actions)}
      />
    {/if}
  </div>
</div>

<style>
  .decision {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-4) var(--space-5);
    align-items: start;
  }

  .answers {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  h3 {
    font-size: var(--text-md);
  }

  .good {
    color: var(--jade-700);
  }
</style>
