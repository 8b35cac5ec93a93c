<!-- The tiles that lie face up before a seat: melds, bonus tiles, and its hand once that is open. -->
<script lang="ts">
  import type { WenlingMeld } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { travel } from '$table/motion';
  import type { Place } from '$table/places';
  import type { Area } from './layout';
  import Tile from '../pieces/Tile.svelte';
  import { fit, lineLength, roomOf } from './fit';
  import { lay, lengthOf } from './melds';
  import { getScene } from './scene';
  import Zone from './Zone.svelte';

  const GAP = 0.38;
  /** An open hand reads best in one line, unless that shrinks its tiles to less than this. */
  const WORTH_ONE_LINE = 0.72;

  /** The lengths of a run of tiles that, unlike a meld, may break across lines. */
  const singles = (tiles: readonly string[]) => tiles.map((_, at) => (tiles[at + 1] ? 1 : 1 + GAP));

  interface Props {
    seat: number;
    place: Place;
    area: Area;
    largest: number;
    melds?: readonly WenlingMeld[];
    aside?: readonly string[];
    hand?: readonly string[];
    drawn?: string | null;
  }

  let { seat, place, area, largest, melds = [], aside = [], hand = [], drawn }: Props = $props();

  const scene = getScene();
  const room = $derived(roomOf(area, place));
  const laid = $derived(melds.map((meld) => lay(meld, seat)));
  const size = $derived.by(() => {
    const last = drawn ? [drawn] : [];
    const rest = [...singles(last), ...laid.map((meld) => lengthOf(meld) + GAP), ...singles(aside)];
    const broken = fit([...singles(hand), ...rest], room, largest);
    if (!hand.length) return broken;
    const whole = fit([hand.length + GAP, ...rest], room, largest);
    return whole > broken * WORTH_ONE_LINE ? whole : broken;
  });

  const arrival = (y: number) => ({ from: { x: 0, y: y * size }, when: scene.live, scale: 1.4 });

  function describe({ kind, source }: WenlingMeld): string {
    const meld = t(`wenling.shapes.${kind}`);
    return source === null ? meld : t('wenling.meld_from', { meld, name: scene.names[source] });
  }
</script>

{#snippet run(tiles: readonly string[], travels: boolean)}
  {#each tiles as tile, at (at)}
    <span class={{ last: !tiles[at + 1] }} in:travel={{ ...arrival(1), when: travels }}>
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
    class="rack"
    data-overlaps
    style:width="{lineLength(room, size) * size + 0.5}px"
    style:--gap="{GAP * size}px"
  >
    {@render run(hand, false)}
    {@render run(drawn ? [drawn] : [], false)}
    {#each laid as meld, index (index)}
      <span class="last" role="group" aria-label={describe(melds[index])} in:travel={arrival(-3)}>
        {#each meld as { tile, sideways }, at (at)}
          <Tile {tile} {sideways} lit={!!tile && tile === scene.lit} />
        {/each}
      </span>
    {/each}
    {@render run(aside, scene.live)}
  </div>
</Zone>

<style>
  .rack {
    display: flex;
    flex: none;
    flex-wrap: wrap-reverse;
    align-self: flex-end;
    margin-bottom: max(0px, var(--tile) * 0.2 * var(--down-y, 1));
  }

  span {
    display: flex;
    align-items: flex-end;
  }

  .last {
    margin-right: var(--gap);
  }
</style>
