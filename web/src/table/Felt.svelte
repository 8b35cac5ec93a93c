<!-- The playing surface. It fills its parent, and tells a board how much room there is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shapeOf, type Stage } from './places';

  let { children }: { children: Snippet<[Stage]> } = $props();

  let width = $state(0);
  let height = $state(0);
  const shape = $derived(shapeOf(width, height));
</script>

<div data-shape={shape} bind:clientWidth={width} bind:clientHeight={height}>
  {#if width && height}{@render children({ width, height, shape })}{/if}
</div>

<style>
  div {
    position: relative;
    isolation: isolate;
    width: 100%;
    height: 100%;
    overflow: hidden;
    color: var(--on-felt);
    line-height: 1.2;
    user-select: none;
    -webkit-touch-callout: none;
  }
</style>
