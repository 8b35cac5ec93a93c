<!-- The four seats, with whatever this visitor may do about each. -->
<script lang="ts">
  import type { RoomFrame } from '$lib/api/schema';
  import Rename from '$lib/hall/Rename.svelte';
  import { t } from '$lib/i18n';
  import type { Table } from '../table.svelte';
  import Seat from './Seat.svelte';

  let { table, place, level }: { table: Table; place: RoomFrame; level?: string } = $props();

  let renaming = $state(false);
</script>

<ul aria-label={t('room.seats')}>
  {#each place.room.seats.keys() as seat (seat)}
    <Seat {table} {place} {seat} {level} onrename={() => (renaming = true)} />
  {/each}
</ul>

{#if renaming}
  <Rename onclose={() => (renaming = false)} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
    padding: 0;
  }

  @media (min-width: 640px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
