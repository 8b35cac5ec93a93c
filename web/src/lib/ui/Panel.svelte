<!-- A sheet of rice paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title?: string; children: Snippet } = $props();
</script>

<section class="paper flow">
  {#if title}<h2>{title}</h2>{/if}
  {@render children()}
</section>

<style>
  section {
    padding: clamp(var(--space-4), 3vw, var(--space-5));
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
  }

  h2 {
    font: 700 var(--text-lg) / 1.2 var(--font-display);
  }
</style>
