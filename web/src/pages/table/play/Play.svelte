<!-- The table in play: a game's board, and all that stands around it. -->
<script lang="ts">
  import { loadPart } from '$games/spec';
  import { inTime } from '$lib/api';
  import type { HandFrame, RoomFrame } from '$lib/api/schema';
  import { played } from '$lib/hall/played';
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

  /** Practice on a deal that has never been played out is a guided hand. */
  const guided = $derived(room.kind === 'practice' && !room.original_scores);
  const guidance = $derived(
    guided ? Promise.all([inTime(import('../guide')), loadPart(game, 'guide')]) : null,
  );
  const names = $derived(players.map(({ name }) => name));

  $effect(() => {
    if (controls) played(game).value = true;
  });
</script>

<Votes {table} {place} bind:height={votesHeight} />
<FullScreen>
  <div style:height="{votesHeight}px"></div>
  {#if guidance}
    <Awaited promise={guidance}>
      {#snippet children([{ StepStrip }, guide])}
        <StepStrip {guide} {view} aids={table.busy ? null : table.aids} {names} />
      {/snippet}
    </Awaited>
  {/if}
  <Chrome {table} {place} {hand} />
  <main>
    <h1 class="visually-hidden">{t(`common.games.${game}`)}</h1>
    <Awaited promise={parts}>
      {#snippet children([Board, Bill, Moments])}
        {#key serial}
          <Board {view} {bottom} {players} {stake} {clock} {controls} revealed={null} />
          <Moments {view} {players} />
          <HandEnd {table} {place} {hand}>
            {#snippet bill(countUp)}
              {#if guidance}{#await guidance then [{ BillNotes }, guide]}<BillNotes
                    {guide}
                    {view}
                    {names}
                  />{/await}{/if}
              <Bill {view} {players} {bottom} {stake} {countUp} />
            {/snippet}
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
