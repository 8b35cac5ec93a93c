<script lang="ts">
  import { t } from '$lib/i18n';
  import { notice } from './toast.svelte';

  const text = $derived(notice.text || (notice.retries ? t('common.retrying') : ''));
</script>

<div role="status" data-floats>
  {#if text}<p>{text}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    top: calc(env(safe-area-inset-top) + 56px);
    right: var(--space-4);
    left: var(--space-4);
    z-index: var(--layer-toast);
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    max-width: 30rem;
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--plate-line);
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: var(--shadow-lg);
    color: var(--paper-light);
    overflow-wrap: anywhere;
  }
</style>
