<!-- The table in play: a game's board, and all that stands around it. -->
<script lang="ts">
  import { loadPart } from '$games/index';
  import type { HandFrame, Player, RoomFrame } from '$lib/api/schema';
  import { nameOf } from '$lib/hall/players';
  import { t } from '$lib/i18n';
  import { Awaited, FullScreen } from '$lib/ui';
  import { playersOf } from '../seating';
  import type { Table } from '../table.svelte';
  import Chrome from './Chrome.svelte';
  import HandEnd from './HandEnd.svelte';
  import Paused from './Paused.svelte';
  import Signals from './Signals.svelte';

  let { table, place, hand }: { table: Table; place: RoomFrame; hand: HandFrame } = $props();

  const room = $derived(table.finished ?? place.room);
  const { view, stake, serial } = $derived(hand);
  const { game, seat } = $derived(view);
  const bottom = $derived(seat ?? place.promised ?? 0);
  const parts = $derived(Promise.all([loadPart(game, 'Board'), loadPart(game, 'Bill')]));
  const players = $derived(
    playersOf(room, table.said).map((player, each) =>
      each === place.seat ? { ...player, autopilot: place.autopilot } : player,
    ),
  );
  const controls = $derived(seat !== null && seat === place.seat ? table : null);
  const clock = $derived(table.online && !room.paused ? table.clock : null);

  /** A bill is made out to those who played, not to whoever has taken a seat since. */
  function asPlayedBy(played?: Player[]) {
    if (!played) return { view, players };
    return {
      view: seat !== null && played[seat].level ? { ...view, seat: null } : view,
      players: players.map((player, each) => ({ ...player, name: nameOf(played[each], each) })),
    };
  }
</script>

<FullScreen>
  <Chrome {table} {place} {hand} />
  <main>
    <h1 class="visually-hidden">{t(`common.games.${game}`)}</h1>
    <Awaited promise={parts}>
      {#snippet children([Board, Bill])}
        {#key serial}
          <Board {view} {bottom} {players} {stake} {clock} {controls} revealed={null} />
          <HandEnd {table} {place} {hand}>
            {#snippet bill(played)}<Bill {...asPlayedBy(played)} {bottom} {stake} />{/snippet}
          </HandEnd>
        {/key}
      {/snippet}
    </Awaited>
  </main>
</FullScreen>
<Signals {table} {place} {hand} />
{#if room.paused}<Paused {table} {room} seated={place.seat !== null} />{/if}
