<!-- The hand, melds and bonus tiles of a seat other than the bottom one. -->
<script lang="ts">
  import type { WenlingSeat } from '$lib/api/schema';
  import type { Place } from '$table/places';
  import type { Layout } from './layout';
  import Backs from './Backs.svelte';
  import { joined, roomOf } from './fit';
  import OpenTiles from './OpenTiles.svelte';
  import { pack } from './rack';

  /** Of a hidden tile in a tray, in units of the plan. Thinner ones are left to the plate's count. */
  const BACK = { height: 18, widest: 13, thinnest: 4 };

  interface Props {
    seat: number;
    place: Place;
    layout: Layout;
    tiles: WenlingSeat;
  }

  let { seat, place, layout, tiles }: Props = $props();

  const { hand, rack, bonus } = $derived(layout.seats[place]);
  /** A tray at the side is too narrow for turned tiles, so its own face the reader. */
  const tray = $derived(layout.shape === 'upright' && place !== 'top');
  const largest = $derived(layout.sizes.meld);
  const count = $derived(tiles.tile_count);
  const holding = $derived(count % 3 === 2);
  const open = $derived({
    hand: tiles.hand ?? [],
    drawn: tiles.drawn ? [tiles.drawn] : [],
    melds: tiles.melds,
    aside: bonus ? [] : tiles.aside,
  });

  /** In a tray the hidden hand stands in what the open tiles leave, with room for a drawn tile. */
  const beneath = $derived.by(() => {
    const { scale } = layout;
    const columns = count - +holding + 1.35;
    const top = rack.top + pack(open, roomOf(rack, 'bottom'), largest).depth + 2 * scale;
    const length = Math.min(rack.bottom - top, columns * BACK.widest * scale);
    if (length < columns * BACK.thinnest * scale) return null;
    const left = (rack.left + rack.right - BACK.height * scale) / 2;
    return {
      columns,
      area: { left, top, right: left + BACK.height * scale, bottom: top + length },
    };
  });
</script>

{#if !tiles.hand && !tray}
  <Backs {place} area={hand} {count} {holding} />
{:else if !tiles.hand && beneath}
  <Backs {place} {...beneath} {count} {holding} />
{/if}
<OpenTiles
  {seat}
  place={tray ? 'bottom' : place}
  area={tiles.hand ? joined(hand, rack) : rack}
  {largest}
  tiles={open}
  align={tray ? 'top' : layout.shape === 'upright' ? 'middle' : 'edge'}
/>
{#if bonus}<OpenTiles {seat} {place} area={bonus} {largest} tiles={{ aside: tiles.aside }} />{/if}
