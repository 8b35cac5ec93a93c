<!-- Each seat's wind, on its side of a dial that points at the seat to act. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { PLACES } from '$table/places';

  interface Props {
    /** The wind at the bottom, and how many places on from there the turn is. */
    wind: number;
    turn: number | null;
    /** Across, in pixels. */
    size: number;
  }

  let { wind, turn, size }: Props = $props();

  const SPOTS = [
    { x: 0, y: 33 },
    { x: 33, y: 0 },
    { x: 0, y: -33 },
    { x: -33, y: 0 },
  ];
</script>

<svg
  viewBox="-52 -52 104 104"
  width={size}
  height={size}
  style:--unit={104 / size}
  stroke-linejoin="round"
  aria-hidden="true"
>
  <circle r="51" class="rim" />
  {#each PLACES as place, index (place)}
    <path
      class={['quarter', { turn: index === turn }]}
      d="M-11.3 13.3L-32.6 34.6A47.5 47.5 0 0 0 32.6 34.6L11.3 13.3A17.5 17.5 0 0 1 -11.3 13.3Z"
      transform="rotate({-90 * index})"
    />
  {/each}
  {#each SPOTS as { x, y }, index (index)}
    <text {x} {y} dy="0.36em" class={{ turn: index === turn }}>
      {t(`wenling.winds.${((wind + index) % PLACES.length) + 1}z`)}
    </text>
  {/each}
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

  text {
    fill: var(--jade-300);
    font: 700 max(26px, var(--text-xs) * var(--unit)) var(--font-display);
    text-anchor: middle;
  }

  text.turn {
    fill: var(--cinnabar);
  }
</style>
