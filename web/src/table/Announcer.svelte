<!-- Reads each new text to a screen reader, after those before it. -->
<script lang="ts">
  import { untrack } from 'svelte';

  const KEPT = 4;

  let { text }: { text: string } = $props();

  let lines = $state.raw<{ text: string }[]>([]);
  $effect(() => {
    if (text) lines = [...untrack(() => lines).slice(1 - KEPT), { text }];
  });
</script>

<div class="visually-hidden" role="log" aria-live="polite">
  {#each lines as line (line)}<p>{line.text}</p>{/each}
</div>
