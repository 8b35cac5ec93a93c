<!-- What a seat last played or said, in front of it. The play to beat is only named here. -->
<script lang="ts">
  import type { DoudizhuView } from '$lib/api/schema';
  import Stamp from '$table/Stamp.svelte';
  import { moveName } from '../pieces/names';
  import { isPlay, leadOf } from './lead';
  import Pile from './Pile.svelte';
  import { STAMPS } from './sounds';

  interface Props {
    view: DoudizhuView;
    seat: number;
    size: number;
    /** Whether the move has just been made. */
    live: boolean;
  }

  let { view, seat, size, live }: Props = $props();

  const move = $derived(view.seats[seat].last);
  const serial = $derived(view.history.filter((made) => made.seat === seat).length);
  const leading = $derived(leadOf(view)?.seat === seat);
  const beaten = $derived(move && isPlay(move) && !leading ? move : null);
  const stamp = $derived(move && live ? STAMPS[move.kind] : undefined);
</script>

<div class="move">
  {#if beaten}
    <Pile cards={beaten.cards} {size}>
      {#snippet summary()}<span class="kind">{moveName(beaten)}</span>{/snippet}
    </Pile>
  {:else if move}
    {#key serial}
      <p class={{ live, quiet: move.action === 'pass' }}>
        <span class={{ kind: leading, leading }}>{moveName(move)}</span>
      </p>
      {#if stamp}<Stamp text={moveName(move)} tone={stamp} size={size * 0.7} />{/if}
    {/key}
  {/if}
</div>

<style>
  .move {
    --face: #d3dccd;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: var(--pile-across);
    font: 700 var(--call-text) / 1.1 var(--font-display);
    text-shadow:
      0 0 1px currentColor,
      0 2px 4px rgba(3, 20, 15, 0.6);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .kind {
    padding: 0 0.6em;
    border-radius: var(--radius-pill);
    background: var(--plate);
    color: var(--on-felt-soft);
    font: 600 var(--name-text) / 1.4 var(--font);
    text-shadow: none;
  }

  .leading {
    background: var(--paper);
    box-shadow: var(--shadow-piece);
    color: var(--ink);
  }

  .quiet {
    color: var(--on-felt-soft);
  }

  .live {
    animation: say var(--travel) var(--ease);
  }

  @keyframes say {
    from {
      opacity: 0;
      transform: translateY(8px);
    }
  }
</style>
