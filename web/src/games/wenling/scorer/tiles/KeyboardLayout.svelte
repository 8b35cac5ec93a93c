<!-- A sheet to work on, and keys that never move: under the thumb, or beside it on a wide screen. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';

  let { children, keys }: { children: Snippet; keys?: Snippet } = $props();

  let layout: HTMLElement;
  let height = $state(0);
  let sheetHeight = $state(0);

  const reveal = () => layout?.scrollIntoView({ block: 'nearest' });

  // The keys take half of a short screen, so the page's title makes way for the sheet.
  $effect(() => {
    if (keys && height && sheetHeight) void tick().then(reveal);
  });
</script>

<div class={['layout', { docked: keys }]} bind:this={layout} style:--dock="{keys ? height : 0}px">
  <div class="sheet paper" bind:offsetHeight={sheetHeight}>{@render children()}</div>
  {#if keys}
    <div class="dock" bind:offsetHeight={height}>
      <div class="keys">{@render keys()}</div>
    </div>
  {/if}
</div>

<style>
  .layout {
    --key: min((100vw - 44px) / 9, 46px, 5.3vh);
    width: 100%;
    max-width: 44rem;
    margin: 0 auto;
    padding-bottom: var(--dock);
    scroll-margin: var(--space-1);
  }

  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
  }

  .dock {
    position: fixed;
    right: 0;
    bottom: 0;
    left: 0;
    z-index: 2;
    padding: var(--space-2) 6px max(6px, env(safe-area-inset-bottom));
    border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    background: var(--jade-950);
    box-shadow: 0 -4px 16px rgba(3, 20, 15, 0.45);
  }

  .keys {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    max-width: 470px;
    margin: 0 auto;
  }

  @media (orientation: landscape) and (min-width: 600px) {
    .layout {
      --key: min(4.4vw, 46px, 8.6vh);
      padding-bottom: 0;
    }

    .docked {
      max-width: none;
      display: grid;
      grid-template-columns: minmax(0, 1fr) min(48%, 490px);
      gap: var(--space-3);
      align-items: start;
    }

    .dock {
      position: sticky;
      top: var(--space-1);
      bottom: auto;
      border-radius: var(--radius-lg);
      box-shadow: var(--shadow);
    }
  }
</style>
