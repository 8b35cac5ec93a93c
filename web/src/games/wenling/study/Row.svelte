<script lang="ts">
  import Tile from '../pieces/Tile.svelte';

  interface Props {
    /** Null is a tile that lies face down. */
    tiles: readonly (string | null)[];
    wilds: readonly string[];
    small?: boolean;
  }

  let { tiles, wilds, small }: Props = $props();
</script>

<span class={{ small }}>
  {#each tiles as tile, index (index)}<Tile {tile} wild={!!tile && wilds.includes(tile)} />{/each}
</span>

<style>
  span {
    --tile: 29px;
    display: flex;
    flex-wrap: wrap;
    gap: 10px 0;
    padding-bottom: 7px;
  }

  .small {
    --tile: 24px;
    row-gap: 8px;
    padding-bottom: 6px;
  }
</style>
