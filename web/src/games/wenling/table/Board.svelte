<!-- The Wenling table. It draws the view, and offers the actions that the view lists. -->
<script lang="ts">
  import type { BoardProps } from '$games/board';
  import type { WenlingAids, WenlingView } from '$lib/api/schema';
  import Announcer from '$table/Announcer.svelte';
  import Felt from '$table/Felt.svelte';
  import { commentate } from './commentary.svelte';
  import Controls from '../hand/Controls.svelte';
  import { Decision } from '../hand/decision.svelte';
  import Hand from '../hand/Hand.svelte';
  import { followDecision } from '../hand/keyboard.svelte';
  import { arrange } from './layout';
  import { setScene } from './scene';
  import Table from './Table.svelte';

  let { view, bottom, players, clock, revealed, controls }: BoardProps<WenlingView, WenlingAids> =
    $props();

  const names = $derived(players.map(({ name }) => name));
  const playing = $derived(controls !== null);
  const seats = $derived(view.seats.map((own, seat) => revealed?.[seat].seats[seat] ?? own));

  const decision = new Decision(() => ({ view, controls }));
  const commentary = commentate(
    () => view,
    () => names,
  );
  const lit = $derived(decision.studied);

  setScene({
    get names() {
      return names;
    },
    get seats() {
      return seats;
    },
    get wilds() {
      return view.wilds;
    },
    get lit() {
      return lit;
    },
    get live() {
      return commentary.live;
    },
  });
</script>

<Felt>
  {#snippet children(stage)}
    {const layout = $derived(arrange(stage, playing))}
    <div
      class={['board', layout.shape]}
      style:--scale={layout.scale}
      style:--zoom={layout.zoom}
      style:--portrait="{layout.sizes.portrait}px"
      {@attach followDecision(decision)}
    >
      <Table
        {view}
        {bottom}
        {players}
        {clock}
        {layout}
        stamps={commentary.stamps}
        departure={decision.departure}
      />
      {#if controls}<Controls {view} {layout} {decision} />{/if}
      <Hand tiles={seats[bottom]} {layout} decision={controls && decision} />
    </div>
  {/snippet}
</Felt>
<Announcer text={commentary.moves} />
<Announcer text={commentary.prompt} />

<style>
  .board {
    --text: calc(var(--text-xs) * var(--zoom));
    --name-text: var(--text);
    --chip-text: var(--text);
    --action-height: max(var(--tap), var(--tap) * var(--scale));
    --action-text: calc(16px * var(--zoom));
    --action-gap: 4px;
    --held-up: 1.8;
    height: 100%;
    font-size: var(--text);
  }

  .wide {
    --action-height: max(var(--tap), 58px * var(--scale));
    --action-gap: 10px;
    --held-up: 1.3;
  }
</style>
