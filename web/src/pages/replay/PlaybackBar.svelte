<!-- Step, play and scrub. The arrow keys, Home, End and the space bar do the same. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { IconButton } from '$lib/ui';
  import type { Playhead } from './playhead.svelte';

  /** `marks` are the moves to point out on the track. */
  let { playhead, marks }: { playhead: Playhead; marks: number[] } = $props();

  const { move, end, over, playing } = $derived(playhead);
  const shareOf = (each: number) => `${(100 * (each - 1)) / (end - 1)}%`;

  function press(event: KeyboardEvent) {
    const taken = event.key === ' ' ? 'button, a, [aria-modal]' : '[aria-modal]';
    if (event.altKey || event.metaKey || (event.target as Element).closest(taken)) return;
    const goal = { ArrowLeft: move - 1, ArrowRight: move + 1, Home: 1, End: end }[event.key];
    if (goal !== undefined) playhead.go(goal);
    else if (event.key === ' ') playhead.togglePlay();
    else return;
    event.preventDefault();
  }
</script>

<svelte:document onkeydown={press} />

<div class="transport">
  <IconButton
    icon="back"
    label={t('replay.previous')}
    data-repeatable
    onclick={() => playhead.go(move - 1)}
  />
  <IconButton
    icon={playing ? 'pause' : 'play'}
    label={t(playing ? 'replay.pause' : 'replay.play')}
    onclick={() => playhead.togglePlay()}
  />
  <IconButton
    icon="forward"
    label={t('replay.next')}
    data-repeatable
    onclick={() => playhead.go(move + 1)}
  />
  <div class="scrubber">
    <div class="track">
      <div class="done" style:width={shareOf(move)}></div>
      {#each marks as mark (mark)}<i style:left={shareOf(mark)}></i>{/each}
    </div>
    <input
      type="range"
      min="1"
      max={end}
      value={move}
      aria-label={t('replay.position')}
      aria-valuetext={over ? t('replay.over') : t('replay.move_of', { move, moves: end - 1 })}
      oninput={({ currentTarget }) => playhead.go(currentTarget.valueAsNumber)}
    />
  </div>
</div>

<style>
  .transport {
    --thumb: 22px;
    display: flex;
    align-items: center;
  }

  .transport > :global(:nth-child(2)) {
    background: var(--jade-600);
  }

  .scrubber {
    position: relative;
    flex: 1;
    height: var(--tap);
    margin: 0 var(--space-1);
  }

  .track {
    position: absolute;
    top: 50%;
    right: calc(var(--thumb) / 2);
    left: calc(var(--thumb) / 2);
    height: 4px;
    margin-top: -2px;
    border-radius: 2px;
    background: var(--jade-700);
  }

  .done {
    height: 100%;
    border-radius: inherit;
    background: var(--jade-300);
  }

  i {
    position: absolute;
    top: -4px;
    width: 4px;
    height: 12px;
    margin-left: -2px;
    border-radius: 2px;
    background: var(--on-felt-warning);
  }

  input {
    position: relative;
    width: 100%;
    height: 100%;
    margin: 0;
    background: none;
    cursor: pointer;
    appearance: none;
  }

  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border-radius: 50%;
    background: var(--ivory);
    box-shadow: var(--shadow-piece);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 0;
    border-radius: 50%;
    background: var(--ivory);
  }
</style>
