<!-- A quieter part of the hall: a titled plate on the felt. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section>
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    align-content: start;
    padding: var(--space-4) clamp(16px, 1.6vw, 20px);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: rgba(5, 28, 22, 0.35);
  }

  section:only-child {
    grid-column: 1 / -1;
  }

  h2 {
    font: 400 var(--text-xl) / 1.2 var(--font-display);
  }
</style>
