<script lang="ts">
  import type { Room } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Dialog } from '$lib/ui';
  import { leave } from '../leave';
  import type { Table } from '../table.svelte';
  import Standings from './Standings.svelte';

  let { table, room, seat }: { table: Table; room: Room; seat: number | null } = $props();
</script>

<Dialog title={t('table.standings.final')} size="large">
  <Standings {room} {seat} />
  {#snippet footer()}
    {#if seat === null}
      <Button variant="primary" href="/">{t('common.home')}</Button>
    {:else}
      <Button onclick={() => leave(room.id)}>{t('common.home')}</Button>
      <Button variant="primary" data-autofocus onclick={() => table.playAgain()}>
        {t('table.standings.again')}
      </Button>
    {/if}
  {/snippet}
</Dialog>
