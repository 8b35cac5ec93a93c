<!-- Everything on the felt that all four seats can see. -->
<script lang="ts">
  import type { Clock, Player } from '$games/board';
  import type { WenlingView } from '$lib/api/schema';
  import { placeOf } from '$table/places';
  import { sound } from '$table/sound';
  import { onMount, untrack } from 'svelte';
  import type { CallStamp } from './commentary.svelte';
  import type { Layout } from './layout';
  import Centre from './Centre.svelte';
  import Deal from './Deal.svelte';
  import { fit, roomOf } from './fit';
  import OwnTiles from './OwnTiles.svelte';
  import { getScene } from './scene';
  import Seat from './Seat.svelte';
  import Discards from './Discards.svelte';
  import CallStamps from './CallStamps.svelte';
  import SeatTiles from './SeatTiles.svelte';
  import Tabletop from './Tabletop.svelte';

  const DEAL_MS = 2600;
  /** Below this width a discard cannot be read, so the oldest are folded away instead. */
  const SMALLEST_DISCARD_PX = 20;

  interface Props {
    view: WenlingView;
    bottom: number;
    players: readonly Player[];
    clock: Clock | null;
    layout: Layout;
    stamps: readonly CallStamp[];
    /** Where on the screen the bottom seat's last discard left its hand. */
    departure?: DOMRect;
  }

  let { view, bottom, players, clock, layout, stamps, departure }: Props = $props();

  const scene = getScene();
  const seats = $derived(scene.seats);
  const untouched = $derived(!view.bill && !view.history.some(({ kind }) => kind === 'discard'));
  let dealing = $state(untrack(() => untouched));
  onMount(() => {
    if (dealing) sound('dice');
    const timer = setTimeout(() => (dealing = false), DEAL_MS);
    return () => clearTimeout(timer);
  });

  /** While a claim is open, only a seat that is asked knows that the table waits for it. */
  const turn = $derived(view.legal_actions.length ? view.seat : view.turn);
  const countdown = $derived(clock && { ...clock, seat: clock.seat ?? turn });

  const riverTile = $derived(
    Math.min(
      ...seats.map(({ discards }, seat) => {
        const place = placeOf(seat, bottom);
        const room = roomOf(layout.seats[place].river, place);
        return fit(
          discards.map(() => 1),
          room,
          layout.sizes.river,
          SMALLEST_DISCARD_PX,
        );
      }),
    ),
  );
</script>

<Tabletop {layout}>
  {#if dealing && untouched}
    <Deal wallBreak={view.wall_break} {bottom} area={layout.field} />
  {:else}
    <Centre {view} {bottom} {turn} {layout} />
  {/if}
  {#each seats as tiles, seat (seat)}
    {const place = $derived(placeOf(seat, bottom))}
    {#if seat !== bottom}<SeatTiles {seat} {place} {layout} {tiles} />{/if}
    <Discards
      {seat}
      {place}
      area={layout.seats[place].river}
      size={riverTile}
      discards={tiles.discards}
      newest={seat === view.newest_discard}
      from={seat === bottom ? departure : undefined}
    />
  {/each}
  <CallStamps {stamps} {bottom} {layout} drawn={!!view.bill && !view.bill.win} />
</Tabletop>

<OwnTiles seat={bottom} {layout} tiles={seats[bottom]} />
{#each seats as tiles, seat (seat)}
  <Seat
    {seat}
    place={placeOf(seat, bottom)}
    {layout}
    {tiles}
    player={players[seat]}
    dealer={seat === view.dealer}
    turn={seat === turn}
    clock={countdown}
  />
{/each}
