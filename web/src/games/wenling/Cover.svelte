<script lang="ts">
  import Tile from './pieces/Tile.svelte';
</script>

<span class="left"><Tile tile="1s" /></span>
<span class="right"><Tile tile="5p" /></span>
<span class="front"><Tile tile="6z" wild /></span>

<style>
  span {
    --tile: calc(var(--cover) * 0.33);
    position: absolute;
    top: 50%;
    left: 50%;
  }

  .left {
    transform: translate(-110%, -88%) rotate(-11deg);
  }

  .right {
    transform: translate(10%, -85%) rotate(9deg);
  }

  .front {
    transform: translate(-50%, -18%) rotate(-2deg);
  }
</style>
