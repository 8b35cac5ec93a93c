<!-- Buttons above a board: a bar when upright, and else over its top corners, 100 by 48 pixels each. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { start, children, end }: { start: Snippet; children: Snippet; end: Snippet } = $props();
</script>

<header>
  <div class="corner">{@render start()}</div>
  <div class="middle soft">{@render children()}</div>
  <div class="corner end">{@render end()}</div>
</header>

<style>
  header {
    z-index: var(--layer-chrome);
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    height: 48px;
    padding: 4px 4px 0;
    pointer-events: none;
  }

  .corner {
    display: flex;
    flex: none;
    gap: 4px;
    width: 96px;
  }

  .end {
    justify-content: flex-end;
  }

  .corner > :global(button) {
    background: var(--button, var(--plate));
    box-shadow: inset 0 0 0 1px var(--plate-line);
    pointer-events: auto;
  }

  .corner > :global([aria-expanded='true']) {
    --button: var(--jade-600);
  }

  @media (orientation: landscape) {
    header {
      margin-bottom: -48px;
    }

    .middle {
      opacity: 0;
    }
  }
</style>
