<!-- The Dou Dizhu table: what it shows. `Layout` says where. -->
<script lang="ts">
  import type { BoardProps } from '$games/board';
  import type { DoudizhuAids, DoudizhuMove, DoudizhuView } from '$lib/api/schema';
  import ActionBar from '$table/ActionBar.svelte';
  import Felt from '$table/Felt.svelte';
  import { watchHistory } from '$table/news.svelte';
  import { seatAt, type Place } from '$table/places';
  import { sound } from '$table/sound';
  import { onMount } from 'svelte';
  import Layout from './Layout.svelte';
  import Calls from '../hand/Calls.svelte';
  import { arrange, BACK, hold } from '../pieces/cards';
  import Centre from './Centre.svelte';
  import Commentary from './Commentary.svelte';
  import { isBomb, voice } from './sounds';
  import SeatArea from './SeatArea.svelte';
  import Hand from '../hand/Hand.svelte';
  import LastMove from './LastMove.svelte';
  import { measure, plateLayout } from './sizes';
  import { options } from '../options';
  import Seat from './Seat.svelte';
  import { Selection } from '../hand/selection.svelte';
  import Stakes from './Stakes.svelte';
  import Tools from '../hand/Tools.svelte';
  import Turn from '../hand/Turn.svelte';

  const LONG_PLAY = 18;

  type Props = BoardProps<DoudizhuView, DoudizhuAids>;

  let { view, bottom, players, stake, clock, revealed, controls }: Props = $props();

  /** A seat's cards, if this screen may show them. */
  function handOf(seat: number): readonly string[] | null {
    if (seat === view.seat) return view.hand;
    return revealed?.[seat].hand ?? view.bill?.hands[seat] ?? view.seats[seat].open_hand;
  }

  const { cards_left: held, shown } = $derived(view.seats[bottom]);
  const cards = $derived(
    hold(handOf(bottom) ?? [...shown, ...Array(held - shown.length).fill(BACK)]),
  );
  const acting = $derived(controls !== null && view.legal_actions.length > 0);
  const calling = $derived(acting && view.phase !== 'play');

  // A replay that is wound back to the start is not dealt again.
  let dealing = $state(true);
  $effect.pre(() => {
    if (view.history.length) dealing = false;
  });
  onMount(() => {
    if (dealing) sound('deal');
  });

  const selection = new Selection(
    () => cards,
    () => view.legal_plays,
  );
  // A twin takes over the identity of a played card, and must not take over its selection.
  $effect.pre(() => {
    if (held) selection.set([]);
  });

  // Aids follow each view a moment later. Until then the last ones stand, so that nothing blinks.
  let aids = $state.raw<DoudizhuAids>();
  $effect.pre(() => {
    if (controls?.aids) aids = controls.aids;
  });
  const nearlyOut = $derived(view.phase === 'play' ? (aids?.nearly_out ?? []) : []);

  const plates: Partial<Record<Place, HTMLElement>> = $state({});
  let departures: (DOMRect | undefined)[] = [];
  const news = watchHistory(() => view.history, announce, 2);

  /** This runs before the hand is redrawn, while the played cards are still in it. */
  function announce(moves: readonly DoudizhuMove[]) {
    voice(moves[moves.length - 1]);
    const played = moves.find(({ seat }) => seat === bottom)?.cards ?? [];
    departures = played.map((card) =>
      document.querySelector(`[data-card="${card}"]`)?.getBoundingClientRect(),
    );
  }

  function laden(place: Place): boolean {
    const seat = seatAt(place, bottom);
    const played = view.seats[seat].last?.cards ?? [];
    return Boolean(handOf(seat)?.length) || played.length >= LONG_PLAY;
  }

  function originOf(place: Place) {
    if (!news.events.some(({ seat }) => seat === seatAt(place, bottom))) return null;
    return (index: number) => (place === 'bottom' ? departures[index] : plates[place]);
  }
</script>

<Felt>
  {#snippet children(stage)}
    {const sizes = $derived(measure(stage))}

    <Layout {stage} {sizes} {acting} {calling} {laden} shaken={news.events.some(isBomb)}>
      {#snippet centre()}
        <Centre
          kitty={view.phase === 'bidding'}
          woven={stage.shape === 'wide'}
          size={sizes.played}
        />
      {/snippet}

      {#snippet stakes()}
        <Stakes {view} {stake} holder={players[view.marked.seat].name} />
      {/snippet}

      {#snippet plate(place)}
        {const seat = $derived(seatAt(place, bottom))}
        <div class="plate" bind:this={plates[place]}>
          <Seat
            {view}
            {seat}
            {place}
            {clock}
            player={players[seat]}
            low={nearlyOut.includes(seat)}
            layout={plateLayout(place, stage.shape)}
            size={place === 'bottom' ? sizes.ownPortrait : sizes.portrait}
          />
        </div>
      {/snippet}

      {#snippet front(place)}
        {const seat = $derived(seatAt(place, bottom))}
        <SeatArea
          name={players[seat].name}
          shown={seat === bottom ? [] : view.seats[seat].shown}
          open={seat === bottom ? [] : (handOf(seat) ?? [])}
          size={sizes.played}
        >
          {#if seat !== bottom || !calling}
            <LastMove {view} {seat} size={sizes.played} origin={originOf(place)} />
          {/if}
        </SeatArea>
      {/snippet}

      {#snippet hand()}
        <Hand
          groups={arrange(cards, options.order.value)}
          room={sizes.hand}
          bend={sizes.bend}
          stacked={stage.shape === 'upright'}
          {shown}
          arrival={dealing ? 'deal' : news.live ? 'kitty' : null}
          selection={controls && selection}
        />
      {/snippet}

      {#snippet actions()}
        {#if controls}
          <ActionBar>
            {#if calling}
              <Calls {view} {stake} {controls} />
            {:else if acting}
              {#key view.history.length}<Turn {view} {controls} {selection} />{/key}
            {/if}
          </ActionBar>
        {/if}
      {/snippet}

      {#snippet tools()}
        <Tools
          unseen={view.bill ? undefined : aids?.unseen}
          kitty={view.kitty ?? revealed?.find(({ kitty }) => kitty)?.kitty ?? null}
          selection={controls && !view.bill ? selection : null}
        />
      {/snippet}
    </Layout>
  {/snippet}
</Felt>

<Commentary {view} {players} moves={news.events} {nearlyOut} />

<style>
  .plate {
    min-width: 0;
  }
</style>
