<!-- Cards on the table, fitted to the room that the parent gives, but never too small to read. -->
<script lang="ts">
  import { travel, type Journey } from '$table/motion';
  import type { Snippet } from 'svelte';
  import Card from '../pieces/Card.svelte';
  import { cardsName } from '../pieces/names';
  import Tally from '../pieces/Tally.svelte';
  import { pile } from './fit';

  interface Props {
    cards: readonly string[];
    /** The width of a card, where there is room. */
    size: number;
    label?: string;
    /** The cards of shown sets. */
    gold?: readonly string[];
    /** A new value lays the cards down afresh, each by its `journey`. */
    serial?: number;
    journey?: (index: number) => Journey;
    /** Placed over the cards, unless they are too small to bear it. */
    children?: Snippet;
    /** Stands for cards that do not fit. Without it, they are counted by rank. */
    summary?: Snippet;
  }

  let {
    cards,
    size,
    label = cardsName(cards),
    gold = [],
    serial = 0,
    journey = () => ({ from: null }),
    children,
    summary,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const shown = $derived(cards.length > 0 && width > 0 && height > 0);
  const layout = $derived(shown ? pile(cards.length, { width, height }, size) : null);
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  {#if layout}
    <div class="pile" data-overlaps style:width="{layout.width}px" style:height="{layout.height}px">
      <div class="cards" role="img" aria-label={label} style:font-size="{layout.size}px">
        {#each layout.slots as { x, y, whole }, index (`${serial} ${index}`)}
          <span
            class={{ gold: gold.includes(cards[index]) }}
            style:left="{x}px"
            style:top="{y}px"
            in:travel|global={journey(index)}
          >
            <Card card={cards[index]} slim={layout.slim} covered={!whole} />
          </span>
        {/each}
      </div>
      {#if !layout.slim}{@render children?.()}{/if}
    </div>
  {:else if shown}
    <div class="summary" role="img" aria-label={label}>
      {#if summary}{@render summary()}{:else}<Tally {cards} {gold} />{/if}
    </div>
  {/if}
</div>

<style>
  /* Its size comes from outside alone: the cards that it measures for must not stretch it. */
  .room {
    display: flex;
    align-items: center;
    justify-content: var(--pile-across, flex-start);
    min-width: 0;
    min-height: 0;
    contain: size;
  }

  .pile {
    position: relative;
    flex: none;
  }

  .cards {
    height: 100%;
  }

  span {
    position: absolute;
  }

  .gold {
    --face: var(--gold-light);
  }

  .summary {
    display: flex;
    min-width: 0;
  }
</style>
