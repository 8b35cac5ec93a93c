<!-- The bottom seat's hand: one row, or two on an upright phone. -->
<script lang="ts">
  import type { WenlingSeat } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { focusHand } from '$table/focus.svelte';
  import { travel } from '$table/motion';
  import { roving } from '$table/roving';
  import type { Layout } from '../table/layout';
  import { getScene } from '../table/scene';
  import Zone from '../table/Zone.svelte';
  import Tile from '../pieces/Tile.svelte';
  import type { Decision } from './decision.svelte';
  import HandTile from './HandTile.svelte';
  import { slotsOf } from './slots';

  const ROW_PITCH = 5 / 3;

  interface Props {
    tiles: WenlingSeat;
    layout: Layout;
    /** Null for those who only watch. */
    decision: Decision | null;
  }

  let { tiles, layout, decision }: Props = $props();

  const scene = getScene();
  let hand: HTMLElement;

  const size = $derived(layout.sizes.hand);
  const slots = $derived.by(() => {
    const { hand, drawn, tile_count: count } = tiles;
    const all = hand ? [...hand, ...(drawn ? [drawn] : [])] : Array<null>(count).fill(null);
    return slotsOf(all, count % 3 === 2, layout.shape === 'upright');
  });

  const onTable = (y: number) => y < hand.getBoundingClientRect().top - size / 4;
</script>

<Zone area={layout.seats.bottom.hand} tile={size}>
  <div
    class="hand"
    aria-busy={decision?.busy}
    data-overlaps
    data-repeatable
    role="group"
    aria-label={t('wenling.hand')}
    bind:this={hand}
    {@attach roving}
    {@attach focusHand(() => !!decision?.mustDiscard)}
  >
    {#each slots as { key, tile, drawn, column, row } (key)}
      {const wild = $derived(tile !== null && scene.wilds.includes(tile))}
      <span
        style:left="{column * size}px"
        style:top="{row * size * ROW_PITCH}px"
        in:travel={{ from: { x: 0, y: -size }, when: scene.live }}
      >
        {#if decision && tile}
          <HandTile
            held={{ key, tile }}
            {wild}
            drawn={drawn && !!tiles.drawn}
            {decision}
            {onTable}
          />
        {:else}
          <Tile {tile} {wild} standing />
        {/if}
      </span>
    {/each}
  </div>
</Zone>

<style>
  .hand {
    position: absolute;
    z-index: 10;
    inset: 0;
    contain: size layout;
  }

  span {
    position: absolute;
    display: flex;
    transition:
      left var(--travel) var(--ease),
      top var(--travel) var(--ease);
  }
</style>
