<!-- Open for as long as it is mounted. A child with `data-autofocus` gets the focus first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { closeOnBack } from '$lib/history';
  import { t } from '$lib/i18n';
  import IconButton from './IconButton.svelte';
  import { holdFocus, isTopmost, portal } from './modal';

  interface Props {
    title: string;
    /** Without it, only the dialog's own buttons lead on. */
    onclose?: () => void;
    size?: 'small' | 'medium' | 'large';
    children: Snippet;
    footer?: Snippet;
  }

  let { title, onclose, size = 'small', children, footer }: Props = $props();

  const id = $props.id();
  let dialog: HTMLElement;

  const closable = $derived(!!onclose);
  $effect(() => (closable ? closeOnBack(() => onclose?.()) : undefined));

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.defaultPrevented || !isTopmost(dialog)) return;
    event.preventDefault();
    onclose?.();
  }
</script>

<svelte:document onkeydown={closeOnEscape} />

<!-- Svelte keeps its place by this element, while the one inside moves to the body. -->
<div hidden>
  <div class="layer" {@attach portal}>
    <div class="backdrop" role="presentation" onclick={onclose}></div>
    <div
      class="dialog paper {size}"
      role="dialog"
      aria-modal="true"
      aria-labelledby={id}
      tabindex="-1"
      bind:this={dialog}
      {@attach holdFocus}
    >
      <div class="head">
        <h2 {id}>{title}</h2>
        {#if onclose}<IconButton icon="close" label={t('common.close')} onclick={onclose} />{/if}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <div class="body" tabindex="0">{@render children()}</div>
      {#if footer}<div class="foot">{@render footer()}</div>{/if}
    </div>
  </div>
</div>

<style>
  .layer {
    --margin: var(--space-3);
    position: fixed;
    inset: 0;
    z-index: var(--layer-dialog);
    display: flex;
    align-items: center;
    justify-content: center;
    padding: max(var(--margin), env(safe-area-inset-top))
      max(var(--margin), env(safe-area-inset-right)) max(var(--margin), env(safe-area-inset-bottom))
      max(var(--margin), env(safe-area-inset-left));
  }

  .backdrop {
    position: absolute;
    inset: 0;
    background: rgba(4, 22, 17, 0.62);
    touch-action: none;
  }

  .dialog {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    max-height: 100%;
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow-lg);
    animation: rise var(--travel) var(--ease);
  }

  .small {
    max-width: 27rem;
  }

  .medium {
    max-width: 38rem;
  }

  .large {
    max-width: 54rem;
  }

  .head {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    min-height: 56px;
    margin: 0 var(--space-4);
    border-bottom: 3px double var(--line);
  }

  h2 {
    padding: 6px 0;
    font: 700 var(--text-xl) / 1.2 var(--font-display);
  }

  .body {
    --sticky-bottom: calc(-1 * var(--space-4));
    padding: var(--space-4);
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }

  .foot {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: flex-end;
    padding: var(--space-3) var(--space-4);
    border-radius: 0 0 var(--radius-lg) var(--radius-lg);
    background: var(--paper-dark);
  }

  @media (max-width: 480px) {
    .foot > :global(*) {
      flex-grow: 1;
    }
  }

  @media (max-height: 480px) {
    .layer {
      --margin: 6px;
    }

    .head {
      min-height: var(--tap);
    }

    h2 {
      font-size: var(--text-lg);
    }

    .body {
      --sticky-bottom: calc(-1 * var(--space-2));
      padding: var(--space-2) var(--space-4);
    }

    .foot {
      padding: var(--space-1) var(--space-4) 6px;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(12px);
    }
  }
</style>
