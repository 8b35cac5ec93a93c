<!-- The public tables, live, while there are any. -->
<script lang="ts">
  import type { Lobby, TableSummary } from '$lib/api/schema';
  import { openSocket } from '$lib/api/socket';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import Section from './Section.svelte';
  import TableRow from './TableRow.svelte';

  const AT_FIRST = 5;

  let tables = $state.raw<TableSummary[]>([]);
  let all = $state(false);

  $effect(() => {
    if (!session.hallIsOpen) return;
    const socket = openSocket('/api/lobby/socket');
    socket.onmessage = ({ data }) => (tables = (JSON.parse(data) as Lobby).tables);
    return () => socket.close();
  });

  const hasRoom = (table: TableSummary) => table.seats.some((player) => !player || player.level);
</script>

{#if tables.length}
  <Section title={t('home.lobby.title')}>
    <ul>
      {#each all ? tables : tables.slice(0, AT_FIRST) as table (table.id)}
        <TableRow {table}>
          {#if table.options.spectators}
            <Button size="small" href="/watch/{table.id}">{t('home.lobby.watch')}</Button>
          {/if}
          {#if hasRoom(table)}
            <Button size="small" variant="jade" href="/t/{table.id}">{t('home.lobby.sit')}</Button>
          {/if}
        </TableRow>
      {/each}
    </ul>
    {#if !all && tables.length > AT_FIRST}
      <Button variant="quiet" onclick={() => (all = true)}>
        {t('home.lobby.all', { count: tables.length })}
      </Button>
    {/if}
  </Section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: 0;
  }
</style>
