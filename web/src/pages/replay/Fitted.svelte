<!-- Where the controls leave a board less room than the smallest phone would, it is drawn smaller. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const LEAST_HEIGHT = { upright: 592, sideways: 390 };

  let { children }: { children: Snippet } = $props();

  let width = $state(0);
  let height = $state(0);
  const least = $derived(width < height ? LEAST_HEIGHT.upright : LEAST_HEIGHT.sideways);
  const scale = $derived(Math.min(1, height / least || 1));
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div style:width="{100 / scale}%" style:height="{100 / scale}%" style:transform="scale({scale})">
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
