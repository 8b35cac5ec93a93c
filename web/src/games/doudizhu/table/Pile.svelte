<!-- Cards on the table, fitted to the room that the parent gives. -->
<script lang="ts">
  import { travel, type Journey } from '$table/motion';
  import type { Snippet } from 'svelte';
  import Card from '../pieces/Card.svelte';
  import { pile } from './fit';
  import { cardsName } from '../pieces/names';

  interface Props {
    cards: readonly string[];
    /** The width of a card, where there is room. */
    size: number;

    label?: string;
    /** A new value lays the cards down afresh, each by its `journey`. */
    serial?: number;
    journey?: (index: number) => Journey;
    /** Placed over the cards, unless they are too small to bear it. */
    children?: Snippet;
  }

  let {
    cards,
    size,

    label = cardsName(cards),
    serial = 0,
    journey = () => ({ from: null }),
    children,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const layout = $derived(
    cards.length && width && height ? pile(cards.length, { width, height }, size) : null,
  );
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class="pile"
    data-overlaps
    style:width="{layout?.width ?? 0}px"
    style:height="{layout?.height ?? 0}px"
  >
    <div
      class="cards"
      role={layout ? 'img' : undefined}
      aria-label={layout ? label : undefined}
      style:font-size="{layout?.size ?? size}px"
    >
      {#each layout?.slots ?? [] as { x, y, whole }, index (`${serial} ${index}`)}
        <span style:left="{x}px" style:top="{y}px" in:travel={journey(index)}>
          <Card card={cards[index]} slim={layout?.slim} covered={!whole} />
        </span>
      {/each}
    </div>
    {#if !layout?.slim}{@render children?.()}{/if}
  </div>
</div>

<style>
  /* Its size comes from outside alone: the cards that it measures for must not stretch it. */
  .room {
    display: flex;
    align-items: var(--pile-down, center);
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
</style>
