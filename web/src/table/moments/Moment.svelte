<!--
  A picture and a sound over the whole page, once, as it is mounted. Taps go through it, and end it.
  Its children draw in a box of 12 by 10 em. They animate only `from`, so what remains with no
  motion is the whole picture. A screen reader is told of the move by the board.
-->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { fade } from 'svelte/transition';
  import { paced } from '../motion';
  import { sound, type Effect } from '../sound';
  import Rays from './Rays.svelte';
  import { moment } from './showing.svelte';
  import { onSkip } from './skipping';

  /** The length and the size of a moment that is worth 0, and of one that is worth 1. */
  const MS = [1000, 2500];
  const SIZE = [0.55, 1];

  interface Props {
    title: string;
    /** Whose it is. */
    name: string;
    effect: Effect;
    /** From 0 to 1. */
    worth: number;
    /** A win is gold, and takes the middle. Anything else leaves that to the play to beat. */
    win?: boolean;
    children: Snippet;
  }

  let { title, name, effect, worth, win = false, children }: Props = $props();

  const quiet = prefersReducedMotion.current;
  const between = ([least, most]: number[]) => least + (most - least) * (quiet ? 0 : worth);

  let shown = $state(true);

  onMount(() => {
    const fadeOut = sound(effect, { volume: quiet ? 0.5 : 1 });
    const timer = setTimeout(end, between(MS));
    const unlisten = onSkip(() => {
      fadeOut();
      end();
    });
    moment.showing = !quiet;

    function end() {
      clearTimeout(timer);
      unlisten();
      shown = moment.showing = false;
    }
    return end;
  });
</script>

{#if shown}
  <div
    class={['overlay', { win, quiet }]}
    style:--size={between(SIZE)}
    data-moment={effect}
    data-floats
    aria-hidden="true"
    out:fade={{ duration: paced(150) }}
  >
    <div class="picture" data-art>
      {#if !quiet}<Rays gold={win} />{/if}
      {@render children()}
    </div>
    <b>{title}</b>
    <bdi>{name}</bdi>
  </div>
{/if}

<style>
  .overlay {
    position: fixed;
    inset: 0 0 52%;
    z-index: calc(var(--layer-chrome) - 1);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    font-size: calc(min(7vw, 3.8vh, 30px) * var(--size));
    pointer-events: none;
    user-select: none;
  }

  .win {
    bottom: 0;
    font-size: calc(min(7.4vw, 6.2vh, 36px) * var(--size));
  }

  .win:not(.quiet) {
    background: radial-gradient(rgba(4, 22, 17, 0.86), rgba(4, 22, 17, 0.5));
    animation: appear 200ms;
  }

  .picture {
    position: relative;
    flex: none;
    width: 12em;
    height: 10em;
  }

  /* It stands out from whatever the table has there. */
  .picture::before {
    content: '';
    position: absolute;
    inset: -25% -25% -45%;
    background: radial-gradient(closest-side, rgba(4, 22, 17, 0.85) 50%, rgba(4, 22, 17, 0));
  }

  .picture > :global(svg) {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  b,
  bdi {
    position: relative;
    max-width: 94vw;
    overflow: hidden;
    flex: none;
    text-overflow: ellipsis;
    white-space: nowrap;
    animation: unroll 280ms 160ms var(--ease) backwards;
  }

  b {
    margin-top: -0.3em;
    padding: 0.12em 0.95em;
    background: linear-gradient(var(--cinnabar-light), var(--cinnabar-dark));
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.45em) 50%, 100% 100%, 0 100%, 0.45em 50%);
    color: var(--paper-light);
    font: 700 max(1.45em, var(--text-lg)) / 1.25 var(--font-display);
  }

  b:lang(zh) {
    font-size: max(2em, var(--text-lg));
  }

  .win b {
    background: linear-gradient(var(--gold-light), var(--gold));
    color: var(--cinnabar-dark);
  }

  bdi {
    margin-top: var(--space-1);
    padding: 0 0.8em;
    border-radius: var(--radius-pill);
    background: var(--jade-950);
    color: var(--on-felt);
    font-size: max(0.75em, var(--text-sm));
    font-weight: 600;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes unroll {
    from {
      opacity: 0;
      transform: scaleX(0.3);
    }
  }
</style>
