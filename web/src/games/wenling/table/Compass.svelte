<!-- Each seat's wind, on its side of a dial that points at the seat to act. -->
<script lang="ts">
  import { PLACES } from '$table/places';
  import { WINDS } from '../pieces/art/faces';
  import Layers from '../pieces/art/Layers.svelte';
  import { glyph, INK } from '../pieces/art/pen';

  interface Props {
    /** The wind at the bottom, and how many places on from there the turn is. */
    wind: number;
    turn: number | null;
  }

  let { wind, turn }: Props = $props();

  function letter(place: number) {
    const angle = (place * Math.PI) / 2;
    const character = WINDS[(wind + place) % WINDS.length];
    const ink = place === turn ? INK.red : '#a9d0bd';
    const layer = glyph('red', character, 33 * Math.sin(angle), 33 * Math.cos(angle), 24);
    return { ...layer, fill: ink, stroke: ink };
  }
</script>

<svg viewBox="-52 -52 104 104" stroke-linejoin="round" aria-hidden="true">
  <circle r="51" class="rim" />
  {#each PLACES as place, index (place)}
    <path
      class={['quarter', { turn: index === turn }]}
      d="M-11.3 13.3L-32.6 34.6A47.5 47.5 0 0 0 32.6 34.6L11.3 13.3A17.5 17.5 0 0 1 -11.3 13.3Z"
      transform="rotate({-90 * index})"
    />
  {/each}
  <Layers layers={PLACES.map((_, index) => letter(index))} />
  <circle r="14" class="rim" />
  {#if turn === null}
    <circle r="3.5" class="needle" />
  {:else}
    <path class="needle" d="M0 10L-8 -6L0 -2.5L8 -6Z" transform="rotate({-90 * turn})" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: var(--dial);
    height: var(--dial);
  }

  .rim {
    fill: var(--jade-950);
    stroke: rgb(169 208 189 / 45%);
  }

  .quarter {
    fill: var(--jade-800);
    transition: fill var(--quick);
  }

  .turn,
  .needle {
    fill: var(--paper);
  }
</style>
