<!-- The bottom seat's melds and bonus tiles. Each meld takes the three columns that the hand gave up. -->
<script lang="ts">
  import type { WenlingSeat } from '$lib/api/schema';
  import { STACKED_COLUMNS, type Layout } from './layout';
  import OpenTiles from './OpenTiles.svelte';

  const MELD_COLUMNS = 3;

  let { seat, layout, tiles }: { seat: number; layout: Layout; tiles: WenlingSeat } = $props();

  const { hand, bonus } = $derived(layout.seats.bottom);
  const { sizes } = $derived(layout);
  const rows = $derived.by(() => {
    if (layout.shape !== 'upright') return [{ area: hand, melds: tiles.melds }];
    const inRow = STACKED_COLUMNS / MELD_COLUMNS;
    const depth = sizes.hand * 1.4;
    return [
      { area: { ...hand, bottom: hand.top + depth }, melds: tiles.melds.slice(0, inRow) },
      { area: { ...hand, top: hand.bottom - depth }, melds: tiles.melds.slice(inRow) },
    ];
  });
</script>

{#each rows as { area, melds }, row (row)}
  {#if melds.length}
    <OpenTiles
      {seat}
      place="bottom"
      area={{ ...area, right: area.left + MELD_COLUMNS * melds.length * sizes.hand }}
      largest={sizes.ownMeld}
      tiles={{ melds }}
    />
  {/if}
{/each}
{#if bonus}
  <OpenTiles
    {seat}
    place="bottom"
    area={bonus}
    largest={sizes.meld}
    tiles={{ aside: tiles.aside }}
  />
{/if}
