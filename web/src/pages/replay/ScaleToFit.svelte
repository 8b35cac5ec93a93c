<!-- Where the controls leave a board less room than it needs, it is drawn smaller. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Every board is legible in this much, which a phone of 320 by 568 or 844 by 390 leaves it. */
  const LEAST_HEIGHT = { upright: 400, sideways: 320 };
  /** What a board leaves clear for the buttons in a top corner, which do not shrink with it. */
  const CORNER_PX = 100;

  let { children }: { children: Snippet } = $props();

  let width = $state(0);
  let height = $state(0);
  const least = $derived(LEAST_HEIGHT[width < height ? 'upright' : 'sideways']);
  const scale = $derived(Math.min(1, height / least || 1));
  const margin = $derived(width < height ? 0 : CORNER_PX * (1 - scale));
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    style:left="{margin}px"
    style:width="calc((100% - {2 * margin}px) / {scale})"
    style:height="{100 / scale}%"
    style:transform="scale({scale})"
  >
    {@render children()}
  </div>
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }

  .room {
    width: 100%;
    height: 100%;
    overflow: hidden;
  }
</style>
