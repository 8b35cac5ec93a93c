<!-- An area of the table. With a place, its content is laid out as the seat there sees it. -->
<script lang="ts">
  import type { Place } from '$table/places';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Area } from './layout';
  import { roomOf } from './fit';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    area: Area;
    place?: Place;
    /** The width of the tiles in it. */
    tile?: number;
  }

  let { area, place = 'bottom', tile, children, ...rest }: Props = $props();

  const room = $derived(roomOf(area, place));
</script>

<div
  {...rest}
  class={['zone', place, rest.class]}
  style:left="{Math.round((area.left + area.right - room.length) / 2)}px"
  style:top="{Math.round((area.top + area.bottom - room.depth) / 2)}px"
  style:width="{room.length}px"
  style:height="{room.depth}px"
  style:--tile={tile && `${tile}px`}
>
  {@render children?.()}
</div>

<style>
  .zone {
    position: absolute;
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .right {
    --upright: rotate(90deg);
    --down-x: -1;
    --down-y: 0;
    transform: rotate(-90deg);
  }

  .top {
    --upright: rotate(180deg);
    --down-y: -1;
    --face-turn: rotate(180deg); /* so that nobody has to read upside down */
    transform: rotate(180deg);
  }

  .left {
    --upright: rotate(-90deg);
    --down-x: 1;
    --down-y: 0;
    transform: rotate(90deg);
  }
</style>
