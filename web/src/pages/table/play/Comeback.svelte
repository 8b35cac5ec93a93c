<!-- Asks a player whether the stranger at the door is one of those who dropped out. -->
<script lang="ts">
  import type { Comeback, Room } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import { guardArrival } from '$lib/ui/gestures.svelte';
  import type { Table } from '../table.svelte';

  let { table, room, comeback }: { table: Table; room: Room; comeback: Comeback } = $props();

  const vouch = (seat: number | null) => table.send({ type: 'vouch', key: comeback.key, seat });
</script>

<div class="paper" {@attach guardArrival}>
  <p>{t('recovery.comeback.question', { name: comeback.name })}</p>
  <Button size="small" onclick={() => vouch(null)}>{t('recovery.comeback.no')}</Button>
  {#each room.missing as seat (seat)}
    <Button size="small" variant="jade" onclick={() => vouch(seat)}>
      <span>{t('recovery.comeback.yes', { name: room.seats[seat]?.name ?? '' })}</span>
    </Button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    justify-content: center;
    padding: 2px var(--space-3) var(--space-1);
    box-shadow: var(--shadow);
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  p {
    flex: 1 1 5em;
    max-width: max-content;
    font-size: var(--text-sm);
  }

  span {
    max-width: 5.5em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
