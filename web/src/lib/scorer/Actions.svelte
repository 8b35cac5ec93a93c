<!-- The buttons that end a panel. They stay in sight while it scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children, summary }: { children: Snippet; summary?: Snippet } = $props();
</script>

<div class="actions">
  {@render summary?.()}
  <div class="buttons">{@render children()}</div>
</div>

<style>
  .actions {
    position: sticky;
    bottom: 0;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin: calc(-1 * var(--space-2));
    padding: var(--space-2) var(--space-2) max(var(--space-3), env(safe-area-inset-bottom));
    background: var(--paper);
    box-shadow: 0 -6px 6px var(--paper);
  }

  @media (max-height: 480px) {
    .actions {
      position: static;
    }
  }

  .buttons {
    display: flex;
    gap: var(--space-2);
  }

  .buttons > :global(*) {
    flex: 1 1 auto;
    min-height: 52px;
  }
</style>
