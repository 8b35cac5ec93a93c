<!-- Where each part of the table goes, on each shape of screen. -->
<script lang="ts">
  import type { Place, Stage } from '$table/places';
  import type { Snippet } from 'svelte';
  import type { Measures } from './sizes';
  import BottomBar from './BottomBar.svelte';
  import Tabletop from './Tabletop.svelte';

  interface Props {
    stage: Stage;
    sizes: Measures;
    /** Whether the action bar is in use. While it is not, the bottom seat's play may lie there. */
    acting: boolean;
    /** Whether it holds the taller choices that come before play. */
    calling: boolean;
    /** Whether a seat has an open hand or a long play in front of it, and needs the room. */
    laden: (place: Place) => boolean;
    shaken: boolean;
    centre: Snippet;
    stakes: Snippet;
    plate: Snippet<[Place]>;
    front: Snippet<[Place]>;
    hand: Snippet;
    actions: Snippet;
    tools: Snippet;
  }

  let { stage, sizes, acting, calling, laden, shaken, ...parts }: Props = $props();

  const sidesLaden = $derived(laden('left') || laden('right'));
</script>

<div
  class={['table', stage.shape, { acting, calling, shaken, cramped: sizes.cramped }]}
  style:--width="{stage.width}px"
  style:--portrait="{sizes.portrait}px"
  style:--played="{sizes.played}px"
  style:--small-card="{sizes.small}px"
  style:--lift="{sizes.lift}px"
  style:--top={laden('top') ? '9fr' : '4fr'}
  style:--middle={laden('top') && !sidesLaden ? '2.4fr' : '1fr'}
  style:--sides={sidesLaden ? '11fr' : '4fr'}
>
  {#if stage.shape === 'wide'}<Tabletop />{/if}
  <div class="centre">{@render parts.centre()}</div>
  <div class="stakes">{@render parts.stakes()}</div>
  {#each ['right', 'top', 'left'] as const as place (place)}
    <div class="seat {place}" style:grid-area="{place}-seat">{@render parts.plate(place)}</div>
    <div class="front {place}" style:grid-area={place}>{@render parts.front(place)}</div>
  {/each}
  <div class="front bottom">{@render parts.front('bottom')}</div>
  <div class="hand">{@render parts.hand()}</div>
  <div class="actions">{@render parts.actions()}</div>
  <BottomBar shape={stage.shape}>{@render parts.plate('bottom')}{@render parts.tools()}</BottomBar>
</div>

<style>
  .table {
    --chip-text: var(--text-xs);
    --name-text: var(--text-sm);
    --counter-text: 0.8125rem;
    --call-text: calc(var(--played) * 0.5);
    --action-gap: 10px;
    --action-width: 4.4em;
    --action-height: var(--tap);
    --verdict-width: calc(var(--width) / 2 - 11rem);
    --margin: 8px;
    --bottom: 2fr;
    --seat: 5.5rem;
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'top-seat top-seat top-seat top-seat top-seat' auto
      'left-seat left top right right-seat' minmax(0, var(--top))
      'left-seat left bottom right right-seat' minmax(24px, var(--bottom))
      'actions actions actions actions actions' calc(var(--action-height) + 6px)
      'hand hand hand hand hand' auto
      'rail rail rail rail rail' auto
      / var(--seat) minmax(0, 1fr) minmax(0, var(--middle)) minmax(0, 1fr) var(--seat);
    gap: 0 var(--margin);
    padding: 4px var(--margin) 0;
  }

  .centre {
    z-index: -1;
    grid-area: top / top / bottom / bottom;
  }

  .short.calling .centre,
  .upright.calling .centre {
    visibility: hidden;
  }

  /* The page keeps its own buttons in the top corners. */
  .stakes {
    display: flex;
    grid-area: top-seat;
    align-items: flex-start;
    width: calc(50% - var(--portrait) / 2 - 108px);
    margin-left: 96px;
  }

  .cramped .stakes {
    --chip-text: min(var(--text-xs), 13px);
  }

  .seat {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }

  .seat.top {
    justify-content: flex-start;
    margin: 4px 100px 8px calc(50% - var(--portrait) / 2);
  }

  .front {
    --pile-across: center;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding-bottom: 6px;
  }

  .front.top {
    --pile-down: flex-start;
  }

  .front.left {
    --pile-across: flex-start;
  }

  .front.right {
    --pile-across: flex-end;
  }

  .front.bottom {
    grid-area: bottom / bottom / actions / bottom;
  }

  .acting .front.bottom {
    grid-area: bottom;
    padding-bottom: 0;
  }

  .actions {
    display: flex;
    grid-area: actions;
    align-items: flex-end;
    justify-content: center;
    padding-bottom: 4px;
  }

  .actions > :global(*) {
    z-index: 1;
  }

  .hand {
    grid-area: hand;
    margin: 0 calc(var(--margin) * -1);
    padding: var(--lift) 0 calc(var(--lift) / 2);
  }

  .wide {
    --chip-text: var(--text-sm);
    --name-text: var(--text-md);
    --counter-text: var(--text-md);
    --action-gap: 16px;
    --action-width: 5.4em;
    --action-height: 54px;
    --action-text: 1.375rem;
    --verdict-width: calc(var(--width) / 2 - 15.5rem);
    --bottom: 2.8fr;
    --margin: 16px;
    --seat: 8rem;
    padding-top: 12px;
  }

  .wide .seat.left > :global(*),
  .wide .seat.right > :global(*) {
    width: 100%;
    padding: 14px 6px 10px;
    border-radius: var(--radius-lg);
    background: linear-gradient(var(--jade-800), var(--jade-900));
    box-shadow:
      inset 0 0 0 1px var(--plate-line),
      var(--shadow);
  }

  .wide .front.top {
    padding-top: 12px;
  }

  .wide .hand {
    margin-top: 8px;
  }

  .upright {
    --action-gap: 8px;
    --action-width: min(5em, var(--width) / 4 - 14px);
    --verdict-width: calc(var(--width) - 16px);
    --counter-text: min(0.8125rem, 3.8vw);
    --pile-down: flex-start;
    --bottom: 3.4fr;
    grid-template:
      'stakes stakes' auto
      'top-seat top-seat' auto
      'top top' minmax(0, var(--top))
      'left-seat right-seat' auto
      'left right' minmax(0, var(--sides))
      'bottom bottom' var(--bottom-row, minmax(24px, var(--bottom)))
      'actions actions' var(--actions-row, calc(var(--action-height) + 6px))
      'hand hand' auto
      'rail rail' auto
      / minmax(0, 1fr) minmax(0, 1fr);
    padding-top: 0;
  }

  .upright.cramped {
    --bottom: 24px;
  }

  .upright.calling {
    --bottom-row: 0;
    --actions-row: auto;
  }

  .upright .centre {
    grid-area: left / left / right / right;
  }

  .upright .stakes {
    grid-area: stakes;
    justify-content: center;
    width: auto;
    margin: 0;
  }

  .upright .seat {
    justify-content: flex-start;
    margin: 4px 4px 8px;
  }

  .upright.cramped .seat.top,
  .upright .seat.top {
    justify-content: center;
    margin-top: 8px;
  }

  .upright.cramped .seat {
    margin: 4px 2px;
  }

  .upright .seat.right {
    justify-content: flex-end;
  }

  .upright .front.bottom {
    --pile-down: center;
    padding-bottom: 0;
  }

  /* The verdict on a selection takes the foot of this row. */
  .upright.acting .front.bottom {
    padding-bottom: 30px;
  }

  .upright.acting.cramped .front.bottom {
    visibility: hidden;
  }

  .shaken {
    animation: shake 320ms 180ms;
  }

  @keyframes shake {
    20%,
    60% {
      transform: translate(-4px, 2px);
    }
    40%,
    80% {
      transform: translate(3px, -2px);
    }
  }
</style>
