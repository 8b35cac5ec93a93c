<!-- The buttons that end a panel. They stay in sight while it scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    position: sticky;
    bottom: 0;
    z-index: 1;
    display: flex;
    gap: var(--space-2);
    margin: calc(-1 * var(--space-2));
    padding: var(--space-2) var(--space-2) max(var(--space-3), env(safe-area-inset-bottom));
    background: var(--paper);
    box-shadow: 0 -6px 6px var(--paper);
  }

  div > :global(*) {
    flex: 1 1 auto;
    min-height: 52px;
  }
</style>
