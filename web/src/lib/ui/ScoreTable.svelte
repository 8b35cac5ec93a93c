<!-- A ruled table of names and numbers, on paper. A heading of class `narrow` makes a thin column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<table>{@render children()}</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }

  table :global(th),
  table :global(td) {
    padding: var(--space-2) 2px;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  table :global(thead th) {
    color: var(--text-soft);
    font-size: var(--text-sm);
    font-weight: 500;
    line-height: 1.2;
  }

  table :global(.narrow) {
    width: 3.4em;
    white-space: nowrap;
  }
</style>
