<!-- The tiles that lie face up before a seat: melds, bonus tiles, and its hand once that is open. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { travel } from '$table/motion';
  import type { Place } from '$table/places';
  import type { Area } from './layout';
  import Tile from '../pieces/Tile.svelte';
  import { lineLength, roomOf } from './fit';
  import Folded from './Folded.svelte';
  import Meld from './Meld.svelte';
  import { GAP, pack, type Rack } from './rack';
  import { getScene } from './scene';
  import SeatInFull from './SeatInFull.svelte';
  import Zone from './Zone.svelte';

  interface Props {
    seat: number;
    place: Place;
    area: Area;
    largest: number;
    tiles: Partial<Rack>;
    /** Whether lines go up from the seat's edge, do so centred, or go down from the top. */
    align?: 'edge' | 'middle' | 'top';
  }

  let { seat, place, area, largest, tiles, align = 'edge' }: Props = $props();

  const scene = getScene();
  const room = $derived(roomOf(area, place));
  const { size, hand, drawn, melds, aside, folded } = $derived(pack(tiles, room, largest));

  const arrival = (y: number) => ({ from: { x: 0, y: y * size }, when: scene.live, scale: 1.4 });
</script>

{#snippet run(tiles: readonly string[])}
  {#each tiles as tile, at (at)}
    <span class={{ last: !tiles[at + 1] }}>
      <Tile {tile} wild={scene.wilds.includes(tile)} lit={tile === scene.lit} />
    </span>
  {/each}
{/snippet}

<Zone
  {area}
  {place}
  tile={size}
  role="group"
  aria-label={t('wenling.rack', { name: scene.names[seat] })}
>
  <div
    class={['rack', align]}
    data-overlaps
    style:width="{lineLength(room, size) * size + 0.5}px"
    style:--gap="{GAP * size}px"
  >
    {@render run(hand)}
    {@render run(drawn)}
    {#each melds as meld, index (index)}
      <span class="last" in:travel={arrival(-3)}><Meld {meld} {seat} /></span>
    {/each}
    {#each aside as tile, index (index)}
      <span in:travel={arrival(1)}><Tile {tile} lit={tile === scene.lit} /></span>
    {/each}
    {#if folded}<Folded count={folded} />{/if}
  </div>
  {#if folded}<SeatInFull {seat} />{/if}
</Zone>

<style>
  .rack {
    display: flex;
    flex: none;
    flex-wrap: wrap-reverse;
    align-self: flex-end;
    margin-bottom: max(0px, var(--tile) * 0.2 * var(--down-y, 1));
  }

  .middle {
    justify-content: center;
  }

  .top {
    flex-wrap: wrap;
    align-self: flex-start;
    margin-bottom: 0;
  }

  span {
    display: flex;
    align-items: flex-end;
    max-width: 100%;
  }

  .last {
    margin-right: var(--gap);
  }
</style>
