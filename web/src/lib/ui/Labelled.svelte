<!-- A label and a hint around a `textarea` or a `select`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<label>
  <b>{label}</b>
  {@render children()}
  {#if hint}<small class="soft">{hint}</small>{/if}
</label>

<style>
  label {
    display: grid;
    gap: var(--space-1);
  }

  b {
    font-weight: 600;
  }

  small {
    font-size: var(--text-sm);
  }

  label :global(textarea),
  label :global(select) {
    width: 100%;
    min-height: 48px;
    padding: var(--space-2) var(--space-3);
    border: 1px solid #968a72;
    border-radius: var(--radius);
    background: var(--paper-light);
    color: var(--ink);
    font: inherit;
    resize: vertical;
  }
</style>
