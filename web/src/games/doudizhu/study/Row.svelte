<!-- Cards by their corner indices, which wrap like words. -->
<script lang="ts">
  import Card from '../pieces/Card.svelte';
  import { grouped, rankOf } from '../pieces/cards';
  import { cardsName } from '../pieces/names';

  /** A tight row is one play, with no gap between its ranks. */
  let { cards, tight }: { cards: readonly string[]; tight?: boolean } = $props();
</script>

<span class={['row', { tight }]} role="img" aria-label={cardsName(cards)}>
  {#each grouped(cards, rankOf) as alike (alike[0])}
    <span>
      {#each alike as card, index (index)}<Card {card} slim />{/each}
    </span>
  {/each}
</span>

<style>
  span {
    display: flex;
    flex-wrap: wrap;
  }

  .row {
    gap: 6px 3px;
    font-size: 60px;
  }

  .tight {
    column-gap: 0;
  }
</style>
