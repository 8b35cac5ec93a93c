<!-- Draws its children a frame late, so that the tap which asked for them shows first. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { afterPaint } from './motion';

  let { children }: { children: Snippet } = $props();

  let due = $state(false);
  onMount(() => afterPaint(() => (due = true)));
</script>

{#if due}{@render children()}{/if}
