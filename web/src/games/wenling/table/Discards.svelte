<!-- A seat's discards, in rows that start nearest the middle of the table. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { travel } from '$table/motion';
  import type { Place } from '$table/places';
  import type { Area } from './layout';
  import Tile from '../pieces/Tile.svelte';
  import { lineLength, roomOf, showing } from './fit';
  import Folded from './Folded.svelte';
  import SeatInFull from './SeatInFull.svelte';
  import { getScene } from './scene';
  import Zone from './Zone.svelte';

  interface Props {
    seat: number;
    place: Place;
    area: Area;
    size: number;
    discards: readonly string[];
    /** Whether the last of them is the newest on the table. */
    newest: boolean;
    /** Where on the screen the player let go of it. */
    from?: DOMRect;
  }

  let { seat, place, area, size, discards, newest, from }: Props = $props();

  const scene = getScene();
  const room = $derived(roomOf(area, place));
  const columns = $derived(Math.floor(lineLength(room, size)));
  const lengths = $derived(discards.map(() => 1));
  const folded = $derived(discards.length - showing(lengths, room, size));
</script>

<Zone
  {area}
  {place}
  tile={size}
  role="group"
  aria-label={t('wenling.river', { name: scene.names[seat] })}
>
  <div class="river" data-overlaps style:width="{columns * size}px">
    {#if folded}<Folded count={folded} />{/if}
    {#each discards.slice(folded) as tile, index (folded + index)}
      {const marked = $derived(newest && folded + index === discards.length - 1)}
      <span
        class={{ marked, shown: marked && scene.live && !from }}
        aria-current={marked || undefined}
        in:travel={{ from: from ?? { x: 0, y: 3 * size }, when: scene.live, scale: from ? 1.6 : 1 }}
      >
        <Tile {tile} lit={tile === scene.lit} />
      </span>
    {/each}
  </div>
  {#if folded}<SeatInFull {seat} />{/if}
</Zone>

<style>
  .river {
    display: flex;
    flex-wrap: wrap;
    align-self: flex-start;
    margin-top: max(0px, var(--tile) * -0.2 * var(--down-y, 1));
  }

  span {
    display: flex;
  }

  .marked {
    position: relative;
    z-index: 1;
  }

  .marked::before,
  .marked::after {
    content: '';
    position: absolute;
    z-index: 1;
  }

  .marked::before {
    inset: -1px;
    border: max(2px, var(--tile) * 0.065) solid #f0562f;
    border-radius: calc(var(--tile) * 0.15);
    box-shadow: 0 0 calc(var(--tile) * 0.3) #ff9d5c;
  }

  .marked::after {
    top: -12%;
    left: 36%;
    width: 28%;
    height: 21%;
    background: linear-gradient(135deg, #ff9d5c, var(--cinnabar));
    box-shadow: 0 0 0 1px var(--ivory);
    transform: rotate(45deg);
  }

  /* Another seat's discard is held up for a moment, large enough to read on a phone. */
  .shown {
    animation: show 650ms var(--travel) var(--ease);
  }

  @keyframes show {
    15%,
    70% {
      transform: scale(var(--held-up));
    }
  }
</style>
