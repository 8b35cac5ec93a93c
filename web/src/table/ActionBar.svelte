<!-- The row of buttons above a hand. It keeps its height when empty, so that nothing jumps. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Snippet } from 'svelte';
  import { refuge } from './roving';

  let { children }: { children?: Snippet } = $props();
</script>

<div role="group" aria-label={t('seat.actions')} {@attach refuge}>{@render children?.()}</div>

<style>
  div {
    display: flex;
    gap: var(--action-gap, var(--space-2));
    align-items: center;
    justify-content: center;
    min-height: var(--action-height, var(--tap));
  }

  div :global(.button.action) {
    min-width: var(--action-width, 4em);
    min-height: var(--action-height, var(--tap));
    padding: 0 var(--action-padding, 0.75em);
    border-radius: var(--radius-pill);
    font-size: var(--action-text, var(--text-lg));
    font-weight: 700;
    white-space: nowrap;
    animation: appear var(--quick) var(--ease);
    /* A press then needs no layout, and does not hold up the frame that answers it. */
    will-change: transform;
    transition: none;
  }

  div :global(.button.action.primary:disabled) {
    border-color: var(--plate-line);
    background: var(--jade-800);
    color: var(--jade-300);
    opacity: 1;
    filter: none;
  }

  @keyframes appear {
    from {
      transform: scale(0.85);
    }
  }
</style>
