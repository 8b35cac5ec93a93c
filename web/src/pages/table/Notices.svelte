<!-- A banner for whatever holds up the table, or wants an answer. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Button, Icon } from '$lib/ui';
  import { namesWho, ourselves, underWay } from './seating';
  import type { Table } from './table.svelte';

  let { table }: { table: Table } = $props();

  const { place, online } = $derived(table);
  const voters = $derived(
    place ? namesWho(place.room, (each) => each.votes_to_end).join(t('common.comma')) : '',
  );
  let declined = $state('');
  const asked = $derived(voters && place && ourselves(place)?.votes_to_end === false);

  $effect(() => {
    if (!voters) declined = '';
  });
</script>

<div class="notices" role="status" data-floats>
  {#if !online}
    <p class={['notice', { late: !place }]}><Icon name="away" />{t('table.reconnecting')}</p>
  {:else if place?.room.stalled}
    <p class="notice"><Icon name="warning" />{t('table.stalled')}</p>
  {:else if asked && voters !== declined && place && underWay(place.room)}
    <div class="notice paper">
      <p>{t('table.vote.proposed', { names: voters })}</p>
      <div class="cluster">
        <Button size="small" onclick={() => (declined = voters)}>{t('table.vote.decline')}</Button>
        <Button size="small" variant="jade" onclick={() => table.send({ type: 'vote', end: true })}>
          {t('table.vote.agree')}
        </Button>
      </div>
    </div>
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
  }

  p.notice {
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
