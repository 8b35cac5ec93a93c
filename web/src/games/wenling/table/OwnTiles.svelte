<!-- The bottom seat's melds and bonus tiles. Melds take whatever room the hand has given up. -->
<script lang="ts">
  import type { WenlingSeat } from '$lib/api/schema';
  import { takesOneRow } from '../hand/slots';
  import type { Layout } from './layout';
  import OpenTiles from './OpenTiles.svelte';

  let { seat, layout, tiles }: { seat: number; layout: Layout; tiles: WenlingSeat } = $props();

  const { hand, rack, bonus } = $derived(layout.seats.bottom);
  const { melds, aside } = $derived(tiles);
  const { sizes } = $derived(layout);
  const vacated = $derived.by(() => {
    if (layout.shape !== 'upright')
      return { ...hand, right: hand.left + 3 * melds.length * sizes.hand };
    const upperRow = {
      ...hand,
      top: hand.top - sizes.hand / 3,
      bottom: hand.top + sizes.hand * 1.3,
    };
    return takesOneRow(tiles.tile_count) ? upperRow : null;
  });
</script>

{#if vacated}<OpenTiles {seat} place="bottom" area={vacated} largest={sizes.ownMeld} {melds} />{/if}
<OpenTiles
  {seat}
  place="bottom"
  area={bonus ?? rack}
  largest={sizes.meld}
  melds={vacated ? [] : melds}
  {aside}
/>
