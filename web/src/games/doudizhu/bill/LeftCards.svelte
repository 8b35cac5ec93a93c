<!-- Cards by their corners, in as many rows as they need. -->
<script lang="ts">
  import Card from '../pieces/Card.svelte';
  import { cardsName } from '../pieces/names';

  let { cards }: { cards: readonly string[] } = $props();
</script>

<div role="img" aria-label={cardsName(cards)}>
  {#each cards as card, index (index)}<Card {card} slim />{/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 0;
    padding: 2px 0;
    font-size: var(--card);
  }
</style>
