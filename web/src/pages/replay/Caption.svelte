<!-- The move that comes next. If the coach has judged it, this is the button to its options. -->
<script lang="ts">
  import type { Study } from '$games/study';
  import type { ReviewedMove } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { askFirst, roughly, type Coaching } from '$lib/replay/coaching.svelte';
  import Decision from '$lib/replay/Decision.svelte';
  import type { FinishedHand } from '$lib/replay/hand';
  import { Dialog, Icon } from '$lib/ui';
  import type { Playhead } from './playhead.svelte';

  interface Props {
    hand: FinishedHand;
    study: Study;
    playhead: Playhead;
    coaching: Coaching;
  }

  let { hand, study, playhead, coaching }: Props = $props();

  const { move, end, over, coach } = $derived(playhead);
  const choice = $derived(coaching.choices.find(({ number }) => number === move));
  const thinking = $derived(coach && !coaching.moves && !coaching.failure);
  let explaining = $state(false);

  function word(action?: string): string {
    const [seat, played] = hand.record.actions[move - 1];
    const said = study.wordAction(hand.positions[move - 1][seat], action ?? played);
    return action ? said : t('replay.coming', { name: hand.players()[seat].name, action: said });
  }

  function verdict({ mistake, best, cost }: ReviewedMove): string {
    if (askFirst.value) return t('review.ask.question');
    if (!mistake) return t('review.options.of_move', { number: move });
    return t('replay.better', { action: word(best), points: roughly(cost) });
  }

  function explain() {
    playhead.playing = false;
    explaining = true;
  }
</script>

{#if choice}
  <button class="caption" onclick={explain}>
    <span>
      <small>{word()}</small>
      <b>{verdict(choice)}</b>
    </span>
    <Icon name="hint" />
  </button>
  {#if explaining}
    <Dialog
      title={t('review.move', { number: move })}
      size="large"
      onclose={() => (explaining = false)}
    >
      {#key choice}<Decision {hand} {study} move={choice} />{/key}
    </Dialog>
  {/if}
{:else}
  <p class="caption">
    <span>
      <small class="soft">
        {t('replay.move_of', { move: Math.min(move, end - 1), moves: end - 1 })}
        {#if thinking}· {t('review.progress', { share: coaching.progress })}{/if}
      </small>
      <b>{over ? t('replay.over') : word()}</b>
    </span>
  </p>
{/if}

<style>
  .caption {
    display: flex;
    flex: 1;
    gap: var(--space-1);
    align-items: center;
    min-width: 0;
    height: var(--tap);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    line-height: 1.25;
    text-align: start;
  }

  button {
    background: var(--paper);
    color: var(--ink);
  }

  button b,
  button > :global(svg) {
    color: var(--jade-700);
  }

  span {
    flex: 1;
    min-width: 0;
  }

  small,
  b {
    display: block;
    overflow: hidden;
    font-size: min(var(--text-xs), 14px);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font-size: min(var(--text-sm) + 1px, 17px);
    font-weight: 600;
  }
</style>
