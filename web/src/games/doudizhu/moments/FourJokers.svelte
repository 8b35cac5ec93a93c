<!-- The four jokers fan out, and are crowned. -->
<script lang="ts">
  import Card from '../pieces/Card.svelte';
</script>

{#each ['B', 'B', 'R', 'R'] as card, index (index)}
  <span style:--index={index}><Card {card} /></span>
{/each}
<svg viewBox="-120 -100 240 200" stroke="var(--paper-light)" stroke-linejoin="round">
  <g stroke-width="2.5" fill="var(--cinnabar)">
    <path d="M-38-46L-48-86L-22-68L0-96L22-68L48-86L38-46z" />
    <path d="M-39-50H39V-39H-39z" fill="var(--cinnabar-dark)" />
    <g fill="var(--paper-light)">
      <circle cx="-48" cy="-88" r="4" /><circle cy="-98" r="5" /><circle cx="48" cy="-88" r="4" />
      <path d="M0-74l5 8-5 8-5-8z" />
    </g>
  </g>
</svg>

<style>
  span {
    position: absolute;
    bottom: 0.16em;
    left: calc(50% - 0.5em);
    font-size: 4.3em;
    transform: rotate(calc((var(--index) - 1.5) * 19deg));
    transform-origin: 50% 150%;
    animation: deal 200ms calc(var(--index) * 130ms) var(--ease) backwards;
  }

  svg {
    animation: crown 260ms 340ms ease-in backwards;
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: translateY(40%) scale(1.5);
    }
  }

  @keyframes crown {
    from {
      opacity: 0;
      transform: translateY(-35%);
    }
  }
</style>
