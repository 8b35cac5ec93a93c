<!--
  One tile, as wide as the CSS variable --tile. Its thickness shows outside its box, so the tiles
  of a second row cover that of the first. In a turned parent, --down-x and --down-y say which way
  the bottom of the screen lies.
-->
<script lang="ts">
  import { options } from '../options';
  import { face, WILD_CORNER } from './art/faces';
  import Layers from './art/Layers.svelte';
  import { cornerOf, tileName } from './names';

  interface Props {
    /** Such as `5m`; null shows the back. */
    tile: string | null;
    wild?: boolean;
    /** On its edge in a hand, not flat on the table. */
    standing?: boolean;
    sideways?: boolean;
    /** Picked out from the tiles around it. */
    lit?: boolean;
  }

  let { tile, wild = false, standing = false, sideways = false, lit = false }: Props = $props();
</script>

<span
  class={['tile', { back: !tile, wild, standing, sideways, lit }]}
  role="img"
  aria-label={tileName(tile, wild)}
  data-tile={tile}
  data-corner={tile && options.corners.value ? cornerOf(tile) : null}
>
  <svg viewBox="0 0 60 80" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    {#if tile}<Layers layers={face(tile)} />{/if}
    {#if wild}<Layers layers={WILD_CORNER} />{/if}
  </svg>
</span>

<style>
  .tile {
    --w: var(--tile, 2rem);
    --h: calc(var(--w) * 4 / 3);
    --x: calc(var(--w) * var(--down-x, 0));
    --y: calc(var(--w) * var(--down-y, 1));
    --near: #d9d0b4;
    --far: #2f9c72;

    display: inline-block;
    flex: none;
    width: var(--w);
    height: var(--h);
    border-radius: calc(var(--w) * 0.12);
    vertical-align: bottom;
    box-shadow:
      calc(var(--x) * 0.11) calc(var(--y) * 0.11) 0 var(--near),
      calc(var(--x) * 0.2) calc(var(--y) * 0.2) 0 var(--far),
      calc(var(--x) * 0.25) calc(var(--y) * 0.25) calc(var(--w) * 0.12) rgb(0 20 12 / 45%);
  }

  svg {
    position: relative;
    display: block;
    grid-area: 1 / 1;
    overflow: visible; /* a clip for each tile would slow every frame */
    width: var(--w);
    height: var(--h);
    border-radius: inherit;
    transform: var(--face-turn, none);
    background: linear-gradient(160deg, #fffef8, #f8f2df 60%, #efe6cb);
    box-shadow:
      inset 0 0 0 max(0.6px, var(--w) * 0.016) rgb(104 86 44 / 45%),
      inset 0 0 0 calc(var(--w) * 0.045) rgb(255 255 255 / 65%);
  }

  /* Not positioned, or a tile's thickness would cover its neighbour's face. */
  .tile[data-corner] {
    display: inline-grid;
    grid-template: 100% / 100%;
  }

  /* It does not shrink with a small tile, so it brings its own patch of ivory. */
  [data-corner]::after {
    content: attr(data-corner);
    position: relative;
    grid-area: 1 / 1;
    padding-left: calc(var(--w) * 0.06);
    border-radius: inherit;
    background: radial-gradient(0.8em 0.95em at 0.25em 0.35em, #fffdf5 68%, rgb(255 253 245 / 0%));
    color: #b5352a;
    font: 700 max(var(--least-text, var(--text-xs)), var(--w) * 0.27) / 1.05 var(--font);
    letter-spacing: -0.06em;
    text-align: left;
    transform: var(--face-turn, none);
  }

  .standing {
    box-shadow:
      0 calc(var(--w) * -0.1) 0 var(--near),
      0 calc(var(--w) * -0.19) 0 var(--far),
      calc(var(--x) * 0.06) calc(var(--y) * 0.06) calc(var(--w) * 0.12) rgb(0 20 12 / 55%);
  }

  .sideways {
    width: var(--h);
    height: var(--w);
  }

  .sideways svg {
    transform: translateY(var(--w)) rotate(-90deg);
    transform-origin: 0 0;
  }

  .back {
    --near: #1f7d59;
    --far: #ebe3c9;
  }

  .back svg {
    background: linear-gradient(160deg, #5cc79b, #35a87b 55%, #2a9369);
    box-shadow:
      inset 0 0 0 max(0.6px, var(--w) * 0.02) rgb(6 58 38 / 60%),
      inset 0 0 0 calc(var(--w) * 0.06) rgb(255 255 255 / 14%);
  }

  .wild svg {
    background: linear-gradient(160deg, #fffbe6, #fcedb9 60%, #f3d988);
  }

  .lit svg {
    background: #c9ecff;
    box-shadow: inset 0 0 0 max(1.5px, var(--w) * 0.055) #1673c4;
  }
</style>
