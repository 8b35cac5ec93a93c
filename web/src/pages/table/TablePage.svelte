<script lang="ts">
  import { onDestroy } from 'svelte';
  import { api, ask, toastFailure } from '$lib/api';
  import { calls } from '$lib/hall/calls.svelte';
  import Closed from '$lib/hall/Closed.svelte';
  import { t } from '$lib/i18n';
  import ThisIsMe from '$lib/recovery/ThisIsMe.svelte';
  import { currentPath } from '$lib/root';
  import { navigate } from '$lib/router.svelte';
  import { Button, Loading } from '$lib/ui';
  import Notices from './Notices.svelte';
  import FinalStandings from './play/FinalStandings.svelte';
  import Play from './play/Play.svelte';
  import ContestStart from './room/ContestStart.svelte';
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

  /** The contest whose round is over at this table. */
  const playedIn = $derived(finished?.room.contest?.id);

  // Whoever lingers over the bill when the next round starts is taken to their new table.
  $effect(() => {
    if (!playedIn || !calls.tables.length) return;
    let current = true;
    const params = { path: { contest_id: playedIn } };
    ask(api.GET('/api/contests/{contest_id}', { params })).then(({ you }) => {
      const next = you.seat?.online;
      if (current && next && next !== id) navigate(`/t/${next}`, { replace: true });
    }, toastFailure);
    return () => (current = false);
  });
</script>

{#if table.closed}
  <Closed title={t('table.closed')} problem={table.closed}>
    {#if table.closed.code === 'hall.errors.no_session'}
      <Button variant="jade" onclick={() => location.reload()}>
        {t('account.modes.sign_in.submit')}
      </Button>
    {:else if table.closed.code === 'hall.errors.unseated'}
      <Button variant="jade" onclick={() => location.reload()}>{t('table.sit_again')}</Button>
    {:else if UNKNOWN.includes(table.closed.code)}
      <ThisIsMe where={{ table: id }} variant="jade" />
    {/if}
  </Closed>
{:else}
  {#if place && hand && !waiting}
    <Play {table} {place} {hand} />
  {:else if finished}
    <FinalStandings {table} {finished} />
  {:else if place?.room.contest && place.room.phase === 'waiting'}
    <ContestStart {table} {place} contest={place.room.contest} />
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
