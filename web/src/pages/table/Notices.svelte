<!-- A banner for a fault that holds up the table. -->
<script lang="ts">
  import { sockets } from '$lib/api/blocking.svelte';
  import { t } from '$lib/i18n';
  import { Icon } from '$lib/ui';
  import type { Table } from './table.svelte';

  let { table }: { table: Table } = $props();

  const { place, online } = $derived(table);
</script>

<div class="notices" role="status" data-floats>
  {#if !online}
    <p class={['notice', { late: !place }]}>
      <Icon name="away" />{t(sockets.blocked ? 'common.socket_blocked' : 'table.reconnecting')}
    </p>
  {:else if place?.room.stalled}
    <p class="notice"><Icon name="warning" />{t('table.stalled')}</p>
  {/if}
</div>

<style>
  .notices {
    position: fixed;
    top: calc(env(safe-area-inset-top) + 52px);
    right: var(--space-2);
    left: var(--space-2);
    z-index: var(--layer-toast);
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    box-shadow: var(--shadow-lg);
    font-weight: 600;
    overflow-wrap: anywhere;
    pointer-events: auto;
    background: var(--cinnabar-pale);
    color: var(--cinnabar-dark);
  }

  /* A first connection gets a moment before it is called a problem. */
  .late {
    animation: hidden 2s step-end;
  }

  @keyframes hidden {
    from {
      visibility: hidden;
    }
  }
</style>
