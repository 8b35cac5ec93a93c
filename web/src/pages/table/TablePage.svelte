<script lang="ts">
  import { onDestroy } from 'svelte';
  import { calls } from '$lib/hall/calls.svelte';
  import { t, wordProblem } from '$lib/i18n';
  import ThisIsMe from '$lib/recovery/ThisIsMe.svelte';
  import { currentPath } from '$lib/root';
  import { Button, Empty, Loading, Page, Panel } from '$lib/ui';
  import Notices from './Notices.svelte';
  import FinalStandings from './play/FinalStandings.svelte';
  import Play from './play/Play.svelte';
  import WaitingRoom from './room/WaitingRoom.svelte';
  import { underWay } from './seating';
  import { Table } from './table.svelte';
  import Bubbles from './talk/Bubbles.svelte';

  /** Why a player may be turned away whose browser has forgotten who they are. */
  const UNKNOWN = [
    'hall.errors.private_table',
    'circle.errors.not_member',
    'circle.errors.pending',
  ];

  let { id }: { id: string } = $props();

  // svelte-ignore state_referenced_locally (another table is another page)
  const table = new Table(id, currentPath().startsWith('/watch/'));
  onDestroy(() => table.close());

  $effect(() => {
    calls.atTable = !table.closed;
    return () => (calls.atTable = false);
  });

  const { place, hand, finished } = $derived(table);
  const gathering = $derived(place?.room.kind === 'room' || place?.room.kind === 'quick');
  const waiting = $derived(gathering && !finished && !!place && !underWay(place.room));
</script>

{#if table.closed}
  <Page title={t('table.closed')} back="/">
    <Panel>
      <Empty text={wordProblem(table.closed)}>
        <div class="cluster">
          {#if table.closed.code === 'hall.errors.no_session'}
            <Button variant="jade" onclick={() => location.reload()}>
              {t('account.modes.sign_in.submit')}
            </Button>
          {:else if table.closed.code === 'hall.errors.unseated'}
            <Button variant="jade" onclick={() => location.reload()}>{t('table.sit_again')}</Button>
          {:else if UNKNOWN.includes(table.closed.code)}
            <ThisIsMe where={{ table: id }} variant="jade" />
          {/if}
          <Button variant="primary" href="/">{t('common.home')}</Button>
        </div>
      </Empty>
    </Panel>
  </Page>
{:else}
  {#if place && hand && !waiting}
    <Play {table} {place} {hand} />
  {:else if finished}
    <FinalStandings {table} {finished} />
  {:else if place && gathering}
    <WaitingRoom {table} {place} />
  {:else}
    <main><Loading /></main>
  {/if}
  <Bubbles talk={table.talk} />
  <Notices {table} />
{/if}

<style>
  main {
    padding-top: 35vh;
  }
</style>
