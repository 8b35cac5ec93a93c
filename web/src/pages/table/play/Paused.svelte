<script lang="ts">
  import type { Room } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Dialog, Empty } from '$lib/ui';
  import { playersOf } from '../seating';
  import type { Table } from '../table.svelte';

  let { table, room, seated }: { table: Table; room: Room; seated: boolean } = $props();

  const name = $derived(room.paused_by === null ? null : playersOf(room)[room.paused_by].name);
</script>

<Dialog title={t('table.paused.title')}>
  <Empty text={t('table.paused.text')}>
    {#if name}<b>{t('table.paused.by', { name })}</b>{/if}
  </Empty>
  {#snippet footer()}
    <Button href="/">{t('common.home')}</Button>
    {#if seated}
      <Button
        variant="primary"
        data-autofocus
        onclick={() => table.send({ type: 'pause', paused: false })}
      >
        {t('table.paused.resume')}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  b {
    overflow-wrap: anywhere;
  }
</style>
