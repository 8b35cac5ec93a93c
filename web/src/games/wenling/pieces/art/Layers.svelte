<svelte:options namespace="svg" />

<script lang="ts">
  import type { Layer } from './pen';

  let { layers }: { layers: Layer[] } = $props();
</script>

{#each layers as { d, fill, stroke, pen, transform }, index (index)}
  <path {d} {fill} {stroke} stroke-width={pen} {transform} />
{/each}
