<!-- The surface that tiles lie on. A wide screen sees it all, and a phone only its near edge. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Layout } from './layout';
  import FeltPattern from './FeltPattern.svelte';
  import Zone from './Zone.svelte';

  let { layout, children }: { layout: Layout; children: Snippet } = $props();

  /** One row of tiles stands on its edge, and two lie wholly on it. */
  const ledge = $derived(
    layout.seats.bottom.hand.top + layout.sizes.hand * (layout.shape === 'upright' ? -0.33 : 0.8),
  );
</script>

<div
  class={['surface', { leaning: layout.tabletop }]}
  style:transform-origin="50% {layout.field.bottom}px"
>
  {#if layout.tabletop}
    <Zone area={layout.tabletop}><div class="rim"></div></Zone>
  {:else}
    <div class="ledge" style:top="{ledge}px"></div>
  {/if}
  {#each layout.trays ?? [] as area, index (index)}
    <Zone {area}><div class="tray"></div></Zone>
  {/each}
  <FeltPattern area={layout.field} />
  {@render children()}
</div>

<style>
  .surface {
    position: absolute;
    inset: 0;
    contain: size layout;
  }

  .leaning {
    --least-text: calc(var(--text-xs) * 1.2); /* the far side is drawn smaller */
    --text: max(var(--least-text), var(--text-xs) * var(--zoom));
    --chip-text: var(--least-text);
    transform: perspective(calc(1500px * var(--scale))) rotateX(20deg);
  }

  .ledge {
    position: absolute;
    right: 0;
    bottom: 0;
    left: 0;
    border-radius: var(--radius) var(--radius) 0 0;
    background: linear-gradient(#6b4028, #4a2817 10px, #2f180e);
    box-shadow:
      inset 0 1.5px 0 #a06c44,
      0 -3px 10px rgb(0 14 9 / 55%);
  }

  .tray {
    position: absolute;
    inset: 0;
    border-radius: calc(12px * var(--scale));
    background: linear-gradient(#553020, #422214 45%, #351b0f);
    box-shadow:
      inset 0 0 0 1px #8d5c38,
      inset 0 0 0 3px #5d3420,
      0 2px 8px rgb(0 14 9 / 55%);
  }

  .rim {
    --unit: calc(1px * var(--scale));
    position: absolute;
    inset: 0 0 calc(-60 * var(--unit));
    border-radius: calc(22 * var(--unit));
    background: radial-gradient(closest-side, rgb(70 180 135 / 20%), rgb(70 180 135 / 7%));
    box-shadow:
      inset 0 calc(5 * var(--unit)) calc(22 * var(--unit)) rgb(0 14 9 / 75%),
      0 0 0 calc(2 * var(--unit)) #1d0f09,
      0 0 0 calc(4 * var(--unit)) #8d5c38,
      0 0 calc(8 * var(--unit)) calc(12 * var(--unit)) #5d3420,
      0 0 0 calc(27 * var(--unit)) #422214,
      0 0 0 calc(29 * var(--unit)) #6b4028,
      0 0 0 calc(34 * var(--unit)) #1d0f09,
      0 0 0 100vmax rgb(4 16 12 / 72%);
  }
</style>
