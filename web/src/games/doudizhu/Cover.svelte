<script lang="ts">
  import Card from './pieces/Card.svelte';

  const FAN = ['A♠', '2♥', 'B', 'R'];
</script>

{#each FAN as card, index (index)}
  <div style:--turn="{(index - 1.5) * 13}deg"><Card {card} /></div>
{/each}

<style>
  div {
    position: absolute;
    top: 50%;
    left: 50%;
    font-size: calc(var(--cover) * 0.42);
    transform: translate(-50%, -52%) rotate(var(--turn));
    transform-origin: 45% 130%;
  }
</style>
