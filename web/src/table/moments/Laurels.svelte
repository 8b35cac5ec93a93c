<!-- The winner's face in a wreath between lanterns. It fills a box of 12 by 6 em. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { sound } from '../sound';
  import { onSkip } from './skipping';

  /** `live` if the match has only just ended. Otherwise the picture is still, and silent. */
  let { live, children }: { live: boolean; children: Snippet } = $props();

  let skipped = $state(false);

  onMount(() => {
    if (!live) return;
    const fadeOut = sound('champion', { volume: prefersReducedMotion.current ? 0.5 : 1 });
    return onSkip(() => {
      fadeOut();
      skipped = true;
    });
  });
</script>

<div class={{ moving: live && !skipped }} data-moment={live ? 'champion' : undefined}>
  <span>{@render children()}</span>
  <svg viewBox="-120 -66 240 120" stroke-linejoin="round" stroke-linecap="round">
    {#each [1, -1] as side (side)}
      <g transform="scale({side} 1)">
        <g transform="translate(92 -66)">
          <g class="lantern">
            <path d="M0 0V84M-4 72V88M4 72V88" stroke="var(--gold)" stroke-width="2" />
            <rect x="-10" y="22" width="20" height="46" rx="2" fill="var(--gold)" />
            <g fill="var(--cinnabar-light)" stroke="var(--cinnabar-dark)">
              {#each [24, 16, 6] as rx (rx)}<ellipse cy="45" {rx} ry="19" />{/each}
            </g>
          </g>
        </g>
        {#each { length: 7 }, leaf}
          <g transform="rotate({-14 - leaf * 18}) translate(0 40)">
            <path
              class="leaf"
              style:animation-delay="{450 + leaf * 110}ms"
              d="M-6 0Q0 12 14 8Q8-2-6 0Q8 1 13-8Q0-10-6 0"
            />
          </g>
        {/each}
        {#each { length: 5 }, spark}
          <path
            class="spark"
            style:animation-delay="{1400 + spark * 130}ms"
            d="M{52 + ((spark * 23) % 60)} {[-46, 34, 36, -58, 44][
              spark
            ]}q1 4 5 5q-4 1-5 5q-1-4-5-5q4-1 5-5"
          />
        {/each}
      </g>
    {/each}
    <path class="crown" d="M-17-31L-22-53L-10-44L0-60L10-44L22-53L17-31z" />
  </svg>
</div>

<style>
  div {
    position: relative;
    height: 100%;
  }

  svg {
    position: absolute;
    inset: 0;
    fill: var(--gold);
  }

  span {
    position: absolute;
    top: 1.7em;
    left: 4.4em;
    width: 3.2em;
    height: 3.2em;
    border-radius: 50%;
    box-shadow: 0 0 1.6em 0.3em rgba(247, 221, 150, 0.55);
  }

  .crown,
  .spark {
    fill: var(--gold-light);
  }

  .crown,
  .leaf {
    stroke: var(--gold-dark);
  }

  .moving span,
  .moving .leaf,
  .moving .spark {
    animation: grow 450ms var(--ease) backwards;
  }

  .moving .lantern {
    animation: swing 1400ms cubic-bezier(0.2, 2, 0.4, 0.8);
  }

  .moving .crown {
    animation: crown 400ms 1550ms ease-in backwards;
  }

  @keyframes grow {
    from {
      opacity: 0;
      transform: scale(0.2);
    }
  }

  @keyframes swing {
    from {
      transform: rotate(-50deg);
    }
  }

  @keyframes crown {
    from {
      opacity: 0;
      transform: translateY(-30px);
    }
  }
</style>
