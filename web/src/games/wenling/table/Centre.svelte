<!--
  The middle of the table: the indicator, the dial and the live tiles. A tile that the player may
  claim is held up in the dial's place.
-->
<script lang="ts">
  import type { WenlingView } from '$lib/api/schema';
  import { placeOf, PLACES } from '$table/places';
  import type { Layout } from './layout';
  import Tile from '../pieces/Tile.svelte';
  import Compass from './Compass.svelte';
  import Indicator from './Indicator.svelte';
  import LiveCount from './LiveCount.svelte';
  import Zone from './Zone.svelte';

  interface Props {
    view: WenlingView;
    bottom: number;
    turn: number | null;
    layout: Layout;
  }

  let { view, bottom, turn, layout }: Props = $props();

  const { shape, centre, corners, scale } = $derived(layout);
  const [width, height] = $derived([centre.right - centre.left, centre.bottom - centre.top]);
  const dial = $derived(Math.min(width, height * 0.94));
  const tile = $derived((shape === 'wide' ? 50 : 25) * scale);
  const offer = $derived(view.legal_actions.length ? view.offer : null);
</script>

{#if corners}
  <Zone area={corners.wild} {tile}><div class="plaque"><Indicator {view} /></div></Zone>
  <Zone area={corners.live} {tile}><div class="plaque"><LiveCount {view} /></div></Zone>
{/if}
<Zone area={centre} {tile}>
  <div class={['centre', shape, { plaque: !corners }]}>
    {#if !corners}<Indicator {view} />{/if}
    {#if offer}
      <div
        class="offer"
        style:width="{dial}px"
        style:--tile="{Math.min(width * 0.9, height * 0.74, 104 * scale)}px"
      >
        <Tile tile={offer.tile} />
      </div>
    {:else}
      <Compass
        size={dial}
        wind={view.seats[bottom].wind}
        turn={turn === null ? null : PLACES.indexOf(placeOf(turn, bottom))}
      />
    {/if}
    {#if !corners}<LiveCount {view} />{/if}
  </div>
</Zone>

<style>
  .centre,
  .plaque {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
    font-size: var(--text);
    white-space: nowrap;
  }

  .plaque {
    border-radius: calc(12px * var(--scale));
    background: linear-gradient(#0d352b, var(--jade-950));
    box-shadow:
      inset 0 0 0 1px rgb(169 208 189 / 28%),
      0 1px 0 rgb(169 208 189 / 20%),
      var(--shadow);
  }

  .short {
    height: 86%;
  }

  .wide {
    height: 76%;
    border-radius: calc(22px * var(--scale));
  }

  .offer {
    z-index: 2;
    display: flex;
    flex: none;
    justify-content: center;
    animation: hold-up var(--travel) var(--ease);
  }

  .offer > :global(.tile) {
    box-shadow:
      0 0 0 3px #f0562f,
      0 0 calc(var(--tile) * 0.4) calc(var(--tile) * 0.12) #ff9d5c;
  }

  @keyframes hold-up {
    from {
      transform: scale(0.6);
    }
  }
</style>
