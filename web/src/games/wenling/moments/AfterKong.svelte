<!-- 杠上开花: a flower opens on a kong, with the winning tile at its heart. -->
<script lang="ts">
  import Tile from '../pieces/Tile.svelte';

  let { tile, wild }: { tile: string | null; wild: boolean } = $props();

  const PETAL = 'M0 0C-30-22-26-56 0-76C26-56 30-22 0 0z';
  const RINGS = [
    { turn: 22.5, size: 1, fill: 'var(--gold)' },
    { turn: 0, size: 0.86, fill: 'var(--gold-light)' },
    { turn: 22.5, size: 0.6, fill: 'var(--cinnabar-light)' },
  ];
</script>

<svg viewBox="-120 -78 240 200" stroke="var(--gold-dark)" stroke-width="1.2">
  {#each [1, -1] as side (side)}
    <g transform="scale({side} 1)">
      <path
        class="opening"
        d="M4 70C30 30 76 20 108 30C92 66 44 78 4 70zM4 70Q56 48 94 36"
        fill="var(--jade-500)"
        stroke="var(--jade-300)"
      />
    </g>
  {/each}
  {#each RINGS as { turn, size, fill }, ring (ring)}
    <g class="opening" style:animation-delay="{350 + ring * 130}ms" {fill}>
      {#each { length: 8 }, petal}
        <path d={PETAL} transform="rotate({turn + petal * 45}) scale({size})" />
      {/each}
    </g>
  {/each}
</svg>
<span class="heart"><Tile {tile} {wild} /></span>
<span class="kong">
  {#each { length: 4 }, index}
    <span style:animation-delay="{index * 70}ms"><Tile tile={null} /></span>
  {/each}
</span>

<style>
  .opening {
    animation: open 520ms 250ms var(--ease) backwards;
  }

  .heart {
    --tile: 2.3em;
    position: absolute;
    top: 2.25em;
    left: 4.85em;
    display: flex;
    animation: open 300ms 800ms cubic-bezier(0.2, 1.5, 0.5, 1) backwards;
  }

  .kong {
    --tile: 1.6em;
    position: absolute;
    bottom: 0.6em;
    left: 2.8em;
    display: flex;
  }

  .kong > span {
    display: flex;
    animation: open 140ms backwards;
  }

  @keyframes open {
    from {
      opacity: 0;
      transform: rotate(-35deg) scale(0.1);
    }
  }
</style>
