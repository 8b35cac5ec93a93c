<!-- Felt over the whole screen, with a column inside the safe area. It never scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="screen felt">
  <div class="safe">{@render children()}</div>
</div>

<style>
  .screen {
    position: fixed;
    inset: 0;
    overflow: hidden;
    user-select: none;
  }

  .safe {
    position: absolute;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: flex;
    flex-direction: column;
  }

  .safe > :global(main) {
    position: relative;
    flex: 1;
    min-height: 0;
  }
</style>
