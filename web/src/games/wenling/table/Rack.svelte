<!-- The tiles that lie face up before a seat: melds, bonus tiles, and its hand once that is open. -->
<script lang="ts">
  import type { WenlingMeld } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { travel } from '$table/motion';
  import type { Place } from '$table/places';
  import type { Area } from '../layout';
  import Tile from '../Tile.svelte';
  import { fit, lineLength, roomOf } from './fit';
  import { lay, lengthOf } from './melds';
  import { getScene } from './scene';
  import Zone from './Zone.svelte';

  const GAP = 0.38;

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
  /** Runs of single tiles, which may break across lines, unlike a meld. */
  const runs = $derived(
    [
      { name: 'hand', tiles: hand },
      { name: 'just_drawn', tiles: drawn ? [drawn] : [] },
      { name: 'aside', tiles: aside },
    ].filter(({ tiles }) => tiles.length),
  );
  const size = $derived.by(() => {
    const singles = runs.flatMap(({ tiles }) =>
      tiles.map((_, at) => (tiles[at + 1] ? 1 : 1 + GAP)),
    );
    return fit([...laid.map((meld) => lengthOf(meld) + GAP), ...singles], room, largest);
  });

  const arrival = (y: number) => ({ from: { x: 0, y: y * size }, when: scene.live, scale: 1.4 });

  function describe({ kind, source }: WenlingMeld): string {
    const meld = t(`wenling.shapes.${kind}`);
    return source === null ? meld : t('wenling.meld_from', { meld, name: scene.names[source] });
  }
</script>

<Zone
  {area}
  {place}
  tile={size}
  role="group"
  aria-label={t('wenling.rack', { name: scene.names[seat] })}
>
  <div
    class={['rack', place]}
    style:width="{lineLength(room, size) * size + 0.5}px"
    style:--gap="{GAP * size}px"
  >
    {#each laid as meld, index (index)}
      <span
        class="meld last"
        role="group"
        aria-label={describe(melds[index])}
        in:travel={arrival(-3)}
      >
        {#each meld as { tile, sideways }, at (at)}
          <Tile {tile} {sideways} lit={!!tile && tile === scene.lit} />
        {/each}
      </span>
    {/each}
    {#each runs as { name, tiles } (name)}
      {#each tiles as tile, at (at)}
        <span class={{ last: !tiles[at + 1] }} in:travel|global={arrival(name === 'aside' ? 1 : 0)}>
          <Tile {tile} wild={scene.wilds.includes(tile)} lit={tile === scene.lit} />
        </span>
      {/each}
    {/each}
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
