<!-- The way on from a settlement, and whom the table still waits for. -->
<script lang="ts">
  import type { RoomFrame } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import Countdown from '../Countdown.svelte';
  import { ourselves, wordAwaited } from '../seating';
  import type { Table } from '../table.svelte';

  let { table, place }: { table: Table; place: RoomFrame } = $props();
</script>

{#if table.startsAt !== null}
  <small class="soft">
    <Countdown until={table.startsAt} word={(seconds) => t('table.deals_in', { seconds })} />
  </small>
{/if}
{#if ourselves(place)?.ready === false}
  <Button
    variant="primary"
    data-autofocus
    onclick={() => table.send({ type: 'ready', ready: true })}
  >
    {t('table.settlement.next')}
  </Button>
{:else}
  <p role="status">{wordAwaited(place.room)}</p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
