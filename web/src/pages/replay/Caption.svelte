<!-- The move that comes next. If the coach faults it, this is the button that says why. -->
<script lang="ts">
  import type { Study } from '$games/study';
  import { t } from '$lib/i18n';
  import Advice from '$lib/replay/Advice.svelte';
  import { roughly, type Coaching } from '$lib/replay/coaching.svelte';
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
  const mistake = $derived(coaching.mistakes.find(({ number }) => number === move));
  const thinking = $derived(coach && !coaching.moves && !coaching.failure);
  let explaining = $state(false);

  function word(action?: string): string {
    const [seat, played] = hand.record.actions[move - 1];
    const said = study.wordAction(hand.positions[move - 1][seat], action ?? played);
    return action ? said : t('replay.coming', { name: hand.players()[seat].name, action: said });
  }

  function explain() {
    playhead.playing = false;
    explaining = true;
  }
</script>

{#if mistake}
  <button class="caption" onclick={explain}>
    <span>
      <small>{word()}</small>
      <b>{t('replay.better', { action: word(mistake.best), points: roughly(mistake.cost) })}</b>
    </span>
    <Icon name="hint" />
  </button>
  {#if explaining}
    <Dialog
      title={t('review.move', { number: move })}
      size="medium"
      onclose={() => (explaining = false)}
    >
      <Advice {hand} {study} move={mistake} />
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
