<!-- The way back to each table at which this visitor still has a seat. -->
<script lang="ts">
  import { toastFailure } from '$lib/api';
  import type { TableSummary } from '$lib/api/schema';
  import { leaveTable } from '$lib/hall/tables';
  import { t } from '$lib/i18n';
  import { Button, Confirm, IconButton } from '$lib/ui';
  import TableRow from './TableRow.svelte';

  let { tables }: { tables: TableSummary[] } = $props();
  /** A finished table is worth going back to only if there were others at it. */
  const listed = $derived(
    tables.filter(({ kind, phase }) => phase !== 'finished' || kind === 'room' || kind === 'quick'),
  );
  let leaving = $state<string | null>(null);

  function leave(id: string) {
    leaving = null;
    leaveTable(id).then(() => (tables = tables.filter((table) => table.id !== id)), toastFailure);
  }
</script>

{#if listed.length}
  <ul class="side-by-side" aria-label={t('home.yours')}>
    {#each listed as table (table.id)}
      <TableRow {table}>
        <Button variant="jade" size="small" href="/t/{table.id}">{t('home.return')}</Button>
        <IconButton
          icon="close"
          label={t('table.leave.title')}
          onclick={() => (leaving = table.id)}
        />
      </TableRow>
    {/each}
  </ul>
{/if}

{#if leaving}
  {const id = $derived(leaving)}
  <Confirm
    title={t('table.leave.title')}
    text={t('table.leave.text')}
    onconfirm={() => leave(id)}
    onclose={() => (leaving = null)}
  />
{/if}

<style>
  ul {
    gap: var(--space-2) var(--space-4);
    padding: 0;
  }
</style>
