<!-- The surface that tiles lie on. A wide screen sees it in perspective, inside a rosewood rim. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Layout } from '../layout';
  import Inlay from './Inlay.svelte';
  import Zone from './Zone.svelte';

  let { layout, children }: { layout: Layout; children: Snippet } = $props();
</script>

<div
  class={['surface', { leaning: layout.tabletop }]}
  style:transform-origin="50% {layout.field.bottom}px"
>
  {#if layout.tabletop}<Zone area={layout.tabletop}><div class="rim"></div></Zone>{/if}
  <Inlay area={layout.field} />
  {@render children()}
</div>

<style>
  .surface {
    position: absolute;
    inset: 0;
  }

  .leaning {
    transform: perspective(calc(1500px * var(--scale))) rotateX(20deg);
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
