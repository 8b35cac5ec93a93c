<!-- The Dou Dizhu table: what it shows. `Layout` says where. -->
<script lang="ts">
  import type { BoardProps } from '$games/board';
  import type { DoudizhuAids, DoudizhuMove, DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import ActionBar from '$table/ActionBar.svelte';
  import Expandable from '$table/Expandable.svelte';
  import Felt from '$table/Felt.svelte';
  import { watchHistory } from '$table/news.svelte';
  import { placeOf, seatAt, type Place } from '$table/places';
  import { sound } from '$table/sound';
  import { onMount } from 'svelte';
  import Layout from './Layout.svelte';
  import Calls from '../hand/Calls.svelte';
  import { arrange, BACK, hold } from '../pieces/cards';
  import Centre from './Centre.svelte';
  import Commentary from './Commentary.svelte';
  import { isBomb, voice } from './sounds';
  import Exposed from './Exposed.svelte';
  import Hand from '../hand/Hand.svelte';
  import LastMove from './LastMove.svelte';
  import { measure, plateLayout } from './sizes';
  import { options } from '../options';
  import Pile from './Pile.svelte';
  import Seat from './Seat.svelte';
  import SeatDetails from './SeatDetails.svelte';
  import { Selection } from '../hand/selection.svelte';
  import Stakes from './Stakes.svelte';
  import Tools from '../hand/Tools.svelte';
  import Turn from '../hand/Turn.svelte';

  const RIVALS = ['top', 'left', 'right'] as const;
  /** On a narrower table the kitty and the multipliers are a tap away. */
  const ROOMY_FROM_PX = 800;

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

  $effect.pre(() => {
    if (!controls?.busy) selection.sent = false;
  });

  // The expert's aids come after their view. Until then the last ones stand, so nothing blinks.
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

  const justMoved = (seat: number) => news.events.some((move) => move.seat === seat);

  function origin(seat: number, index: number) {
    if (!justMoved(seat)) return null;
    return seat === bottom ? departures[index] : plates[placeOf(seat, bottom)];
  }

  const faceUp = $derived(
    RIVALS.filter((place) => {
      const seat = seatAt(place, bottom);
      return handOf(seat)?.length || view.seats[seat].shown.length;
    }),
  );
  const kitty = $derived(view.kitty ?? revealed?.find((seen) => seen.kitty)?.kitty ?? null);
</script>

<Felt>
  {#snippet children(stage)}
    {const sizes = $derived(measure(stage))}

    <Layout {stage} {sizes} {acting} {calling} {faceUp} shaken={news.events.some(isBomb)}>
      {#snippet centre()}
        <Centre {view} {players} {origin} size={sizes.lead} />
      {/snippet}

      {#snippet stakes()}
        <Stakes
          {view}
          {stake}
          {kitty}
          brief={stage.shape === 'upright' ? sizes.cramped : stage.width < ROOMY_FROM_PX}
          holder={players[view.marked.seat].name}
        />
      {/snippet}

      {#snippet plate(place)}
        {const seat = $derived(seatAt(place, bottom))}
        <div class="plate" bind:this={plates[place]}>
          {#snippet summary()}
            <Seat
              {view}
              {seat}
              {place}
              {clock}
              player={players[seat]}
              low={nearlyOut.includes(seat)}
              layout={plateLayout(place, stage.shape)}
              size={place === 'bottom' ? sizes.ownPortrait : sizes.portrait}
              brief={stage.shape !== 'wide'}
            />
          {/snippet}
          {#if place === 'bottom'}
            {@render summary()}
          {:else}
            <Expandable title={players[seat].name}>
              {@render summary()}
              {#snippet details()}
                <SeatDetails {view} {seat} player={players[seat]} open={handOf(seat) ?? []} />
              {/snippet}
            </Expandable>
          {/if}
        </div>
      {/snippet}

      {#snippet front(place)}
        {const seat = $derived(seatAt(place, bottom))}
        <div
          class="front"
          role="group"
          aria-label={t('doudizhu_table.before', { name: players[seat].name })}
        >
          <LastMove {view} {seat} size={sizes.played} live={justMoved(seat)} />
        </div>
      {/snippet}

      {#snippet exposed(place)}
        {const seat = $derived(seatAt(place, bottom))}
        <Exposed
          {seat}
          player={players[seat]}
          shown={view.seats[seat].shown}
          open={handOf(seat) ?? []}
        />
      {/snippet}

      {#snippet hand()}
        {#if sizes.squeezed && !controls && handOf(bottom)}
          <div class="laid">
            <Pile cards={cards.map(({ card }) => card)} gold={shown} size={sizes.played} />
          </div>
        {:else}
          <Hand
            groups={arrange(cards, options.order.value)}
            room={sizes.hand}
            bend={sizes.bend}
            stacked={stage.shape === 'upright'}
            {shown}
            arrival={dealing ? 'deal' : news.live ? 'kitty' : null}
            selection={controls && selection}
            choosing={acting && !calling}
          />
        {/if}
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
          unseen={view.bill || (sizes.cramped && (sizes.squeezed || calling))
            ? undefined
            : aids?.unseen}
          kitty={stage.shape !== 'upright' && stage.width >= ROOMY_FROM_PX ? kitty : null}
          cramped={sizes.cramped}
          selection={controls && !view.bill ? selection : null}
        />
      {/snippet}
    </Layout>
  {/snippet}
</Felt>

<Commentary {view} {players} moves={news.events} {nearlyOut} />

<style>
  .plate {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: var(--tap);
    min-width: 0;
  }

  .laid {
    --pile-across: center;
    display: grid;
    height: 52px;
    padding: 0 4px;
  }

  .front {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
