<!-- The hand, melds and bonus tiles of a seat other than the bottom one. -->
<script lang="ts">
  import type { WenlingSeat } from '$lib/api/schema';
  import type { Place } from '$table/places';
  import type { Layout } from './layout';
  import Backs from './Backs.svelte';
  import { joined } from './fit';
  import OpenTiles from './OpenTiles.svelte';

  interface Props {
    seat: number;
    place: Place;
    layout: Layout;
    tiles: WenlingSeat;
  }

  let { seat, place, layout, tiles }: Props = $props();

  const { hand, rack, bonus } = $derived(layout.seats[place]);
  const { sizes } = $derived(layout);
  const melds = $derived(tiles.melds);
  const aside = $derived(bonus ? [] : tiles.aside);
</script>

{#if tiles.hand}
  <OpenTiles
    {seat}
    {place}
    area={joined(hand, rack)}
    largest={sizes.meld}
    {melds}
    {aside}
    hand={tiles.hand}
    drawn={tiles.drawn}
  />
{:else}
  <Backs {place} area={hand} count={tiles.tile_count} holding={tiles.tile_count % 3 === 2} />
  <OpenTiles {seat} {place} area={rack} largest={sizes.meld} {melds} {aside} />
{/if}
{#if bonus}<OpenTiles {seat} {place} area={bonus} largest={sizes.meld} aside={tiles.aside} />{/if}
