<!-- The table in play: a game's board, and all that stands around it. -->
<script lang="ts">
  import { loadPart } from '$games/spec';
  import type { HandFrame, RoomFrame } from '$lib/api/schema';
  import { botOf, nameOf } from '$lib/hall/players';
  import { t } from '$lib/i18n';
  import { Awaited, FullScreen } from '$lib/ui';
  import { playersOf, resultOf } from '../seating';
  import type { Table } from '../table.svelte';
  import Chrome from './Chrome.svelte';
  import HandEnd from './HandEnd.svelte';
  import Paused from './Paused.svelte';
  import Signals from './Signals.svelte';
  import Voices from './Voices.svelte';
  import Votes from './Votes.svelte';

  let { table, place, hand }: { table: Table; place: RoomFrame; hand: HandFrame } = $props();

  const room = $derived((table.finished ?? place).room);
  const { view, stake, serial } = $derived(hand);
  const { game, seat } = $derived(view);
  const bottom = $derived(seat ?? place.seat ?? place.promised ?? 0);
  const parts = $derived(
    Promise.all([loadPart(game, 'Board'), loadPart(game, 'Bill'), loadPart(game, 'Moments')]),
  );
  const seated = $derived(
    playersOf(room).map((player, each) =>
      each === place.seat ? { ...player, autopilot: place.autopilot } : player,
    ),
  );
  const controls = $derived(seat !== null && seat === place.seat ? table : null);
  const clock = $derived(table.online && !room.paused ? table.clock : null);

  /** A finished hand stays with those who played it, whoever has taken a seat since. */
  const players = $derived(
    resultOf(room, hand)?.players.map((index, each) => {
      const entrant = room.entrants[index];
      return {
        ...seated[each],
        name: nameOf(entrant, each),
        face: entrant.face,
        bot: botOf(entrant),
        total: entrant.total,
      };
    }) ?? seated,
  );
  let votesHeight = $state(0);
</script>

<Votes {table} {place} bind:height={votesHeight} />
<FullScreen>
  <div style:height="{votesHeight}px"></div>
  <Chrome {table} {place} {hand} />
  <main>
    <h1 class="visually-hidden">{t(`common.games.${game}`)}</h1>
    <Awaited promise={parts}>
      {#snippet children([Board, Bill, Moments])}
        {#key serial}
          <Board {view} {bottom} {players} {stake} {clock} {controls} revealed={null} />
          <Moments {view} {players} />
          <HandEnd {table} {place} {hand}>
            {#snippet bill(countUp)}<Bill {view} {players} {bottom} {stake} {countUp} />{/snippet}
          </HandEnd>
        {/key}
      {/snippet}
    </Awaited>
  </main>
</FullScreen>
<Signals {place} {hand} />
<Voices {room} talk={table.talk} />
{#if room.paused}<Paused
    {table}
    {room}
    seated={place.seat !== null || place.promised !== null}
  />{/if}
