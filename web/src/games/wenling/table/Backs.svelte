<!-- A hidden hand, standing on its edge. The seat's plate has the count in words. -->
<script lang="ts">
  import { travel } from '$table/motion';
  import type { Place } from '$table/places';
  import { ROW_COLUMNS, type Area } from './layout';
  import { roomOf } from './fit';
  import { getScene } from './scene';
  import Zone from './Zone.svelte';

  interface Props {
    place: Place;
    area: Area;
    count: number;
    /** Whether the last tile was just drawn. */
    holding: boolean;
    /** How many tiles the area must take. */
    columns?: number;
  }

  let { place, area, count, holding, columns = ROW_COLUMNS }: Props = $props();

  const scene = getScene();
  const size = $derived(Math.floor(roomOf(area, place).length / columns));
</script>

<Zone {area} {place} tile={size}>
  <div class={{ holding }} data-overlaps>
    {#each { length: count }, index (index)}
      <i data-piece in:travel={{ from: { x: 0, y: -2 * size }, when: scene.live }}></i>
    {/each}
  </div>
</Zone>

<style>
  div {
    display: flex;
    height: 90%;
    padding-right: calc(var(--tile) * 1.3); /* kept for the drawn tile, so the rest stay still */
  }

  .holding {
    padding-right: 0;
  }

  i {
    width: var(--tile);
    border-radius: calc(var(--tile) * 0.14);
    background: linear-gradient(
      #2c966c,
      #4cbd90 52%,
      #1f7d59 56%,
      #1f7d59 66%,
      #fffdf4 68%,
      #ddd3b6
    );
    box-shadow:
      inset 0 0 0 0.7px rgb(6 48 32 / 55%),
      calc(var(--tile) * 0.14 * var(--down-x, 0)) calc(var(--tile) * 0.14 * var(--down-y, 1))
        calc(var(--tile) * 0.14) rgb(0 20 12 / 50%);
  }

  .holding i:last-child {
    margin-left: calc(var(--tile) * 0.3);
  }
</style>
