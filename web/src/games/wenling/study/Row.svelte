<script lang="ts">
  import Tile from '../pieces/Tile.svelte';

  let { tiles, wilds }: { tiles: readonly string[]; wilds: readonly string[] } = $props();
</script>

<span>
  {#each tiles as tile, index (index)}<Tile {tile} wild={wilds.includes(tile)} />{/each}
</span>

<style>
  span {
    --tile: 30px;
    display: flex;
    flex-wrap: wrap;
    gap: 10px 0;
    padding-bottom: 7px;
  }
</style>
