<!-- 推土, pushing earth: a bulldozer topples the wall. -->
<script lang="ts">
  import Tile from '../pieces/Tile.svelte';

  /** Each tile, where it comes to rest in em, and how far it has turned. */
  const HEAP = [
    [null, 8.3, 6.7, 12],
    [null, 10.1, 7, 78],
    ['7z', 8.5, 4.5, 28],
    ['1f', 10.4, 4.7, 52],
    ['6z', 9.7, 2.3, 34],
    ['5f', 7.6, 1.7, -16],
  ] as const;
</script>

{#each HEAP as [tile, x, y, turn], index (index)}
  <span style:left="{x}em" style:top="{y}em" style:--turn="{turn}deg" style:--index={index}>
    <Tile {tile} />
  </span>
{/each}
<svg viewBox="0 0 240 200" stroke="var(--ink)" stroke-width="3" stroke-linejoin="round">
  <g fill="var(--paper)" stroke="none" opacity="0.85">
    <circle cx="96" cy="52" r="7" /><circle cx="84" cy="36" r="10" />
    <circle cx="62" cy="24" r="13" />
  </g>
  <path d="M96 66h9v42h-9z" fill="#4a443b" />
  <path d="M20 62h52l10 46H20z" fill="var(--gold)" />
  <path d="M31 72h33l7 30H31z" fill="var(--jade-100)" />
  <rect x="12" y="53" width="68" height="10" rx="4" fill="var(--cinnabar)" />
  <path d="M10 106h102q12 0 12 12v26H10z" fill="var(--gold)" />
  <path d="M16 113h66" stroke="var(--gold-light)" stroke-width="5" stroke-linecap="round" />
  <path d="M94 115v16m9-16v16m9-16v16" stroke-linecap="round" />
  <rect x="2" y="140" width="124" height="40" rx="20" fill="#4a443b" />
  <rect
    x="2"
    y="140"
    width="124"
    height="40"
    rx="20"
    fill="none"
    stroke="var(--paper-line)"
    stroke-dasharray="5 6"
  />
  {#each [23, 50, 78, 105] as x (x)}<circle
      cx={x}
      cy="160"
      r="11"
      fill="var(--gold-light)"
    />{/each}
  <path d="M76 156l66-18v12l-64 16z" fill="var(--cinnabar)" />
  <path d="M138 96h24q-22 44 6 84h-30z" fill="var(--gold-light)" />
</svg>

<style>
  svg {
    animation: push 900ms cubic-bezier(0.3, 0.5, 0.4, 1) backwards;
  }

  span {
    --tile: 1.6em;
    position: absolute;
    display: flex;
    transform: rotate(var(--turn));
    animation: topple 620ms calc(300ms + var(--index) * 50ms) var(--ease) backwards;
  }

  @keyframes push {
    from {
      opacity: 0;
      transform: translateX(-70%);
    }
  }

  @keyframes topple {
    from {
      transform: translate(-2.5em, calc(var(--index) * 0.8em));
    }
  }
</style>
