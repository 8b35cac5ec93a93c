<!-- Where each part of the table goes. Rows are sized in pixels, so large text takes no room from cards. -->
<script lang="ts">
  import type { Place, Stage } from '$table/places';
  import type { Snippet } from 'svelte';
  import type { Measures } from './sizes';
  import BottomBar from './BottomBar.svelte';
  import Tabletop from './Tabletop.svelte';

  interface Props {
    stage: Stage;
    sizes: Measures;
    /** Whether the action bar is in use. While it is not, the bottom seat's move lies there. */
    acting: boolean;
    /** Whether it holds the taller choices that come before play. */
    calling: boolean;
    /** The other seats that have cards face up. */
    faceUp: readonly Place[];
    shaken: boolean;
    centre: Snippet;
    stakes: Snippet;
    plate: Snippet<[Place]>;
    front: Snippet<[Place]>;
    exposed: Snippet<[Place]>;
    hand: Snippet;
    actions: Snippet;
    tools: Snippet;
  }

  let { stage, sizes, acting, calling, faceUp, shaken, ...parts }: Props = $props();

  const { shape } = $derived(stage);
  const { cramped } = $derived(sizes);
  const exposing = $derived(faceUp.length > 0);
  const open = $derived(faceUp.length > 1);
</script>

{#snippet seat(place: Place)}
  <div class="seat {place}" style:grid-area="{place}-seat">{@render parts.plate(place)}</div>
{/snippet}

{#snippet front(place: Place)}
  <div class="front {place}" style:grid-area={place}>{@render parts.front(place)}</div>
{/snippet}

<div
  class={['table', shape, { acting, calling, shaken, cramped, exposing, open }]}
  style:--width="{stage.width}px"
  style:--portrait="{sizes.portrait}px"
  style:--own-portrait="{sizes.ownPortrait}px"
  style:--front="{sizes.front}px"
  style:--exposed="{sizes.exposed}px"
  style:--lift="{sizes.lift}px"
  style:--arc="{sizes.arc}px"
>
  <Tabletop {shape} />
  <div class="head">
    {#if !cramped}<div class="stakes">{@render parts.stakes()}</div>{/if}
    {@render seat('top')}
    {#if shape === 'short'}{@render front('top')}{/if}
  </div>
  {#if shape !== 'short'}{@render front('top')}{/if}
  {#each ['left', 'right'] as const as place (place)}
    {@render seat(place)}
    {@render front(place)}
  {/each}
  <div class="exposed">
    {#each faceUp as place (place)}<div class={place}>{@render parts.exposed(place)}</div>{/each}
  </div>
  <div class="centre">{@render parts.centre()}</div>
  {#if !acting}<div class="front bottom">{@render parts.front('bottom')}</div>{/if}
  <div class="hand">{@render parts.hand()}</div>
  <div class="actions">{@render parts.actions()}</div>
  <BottomBar {shape}>
    {@render parts.plate('bottom')}
    {#if cramped}<div class="stakes">{@render parts.stakes()}</div>{/if}
    {@render parts.tools()}
  </BottomBar>
</div>

<style>
  .table {
    --chip-text: var(--text-xs);
    --name-text: var(--text-sm);
    --call-text: max(1.25rem, var(--front) * 0.46);
    --action-gap: 10px;
    --action-width: 4.4em;
    --action-height: var(--tap);
    --actions: calc(var(--action-height) + 6px);
    --verdict-width: calc(var(--width) / 2 - 11rem);
    --margin: 8px;
    --seat: 116px;
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'head head head head head' 56px
      'left-seat exposed exposed exposed right-seat' auto
      'left-seat left centre right right-seat' minmax(0, 1fr)
      'actions actions actions actions actions' var(--actions)
      'hand hand hand hand hand' auto
      'rail rail rail rail rail' auto
      / var(--seat) minmax(0, 1fr) minmax(0, 2.2fr) minmax(0, 1fr) var(--seat);
    gap: 0 var(--margin);
    padding: 0 var(--margin);
  }

  /* With every hand face up, play is over or replayed, and no button needs its row. */
  .open {
    --actions: 28px;
  }

  /* The page keeps its own buttons in the top corners. */
  .head {
    display: grid;
    grid-area: head;
    grid-template: '. stakes top-seat top .' 100% / 88px minmax(0, 2fr) 236px minmax(0, 1fr) 88px;
    gap: var(--margin);
  }

  .stakes {
    display: flex;
    grid-area: stakes;
    align-items: center;
    min-width: 0;
  }

  .seat {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }

  .front {
    --pile-across: center;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .front.left,
  .short .front.top {
    --pile-across: flex-start;
  }

  .front.right {
    --pile-across: flex-end;
  }

  .head .front,
  .front.bottom {
    padding: 2px 0;
  }

  .front.bottom {
    grid-area: actions;
  }

  .exposed {
    display: flex;
    flex-wrap: wrap;
    grid-area: exposed;
    gap: 2px var(--margin);
  }

  .exposed > div {
    flex: 1 1 290px;
    min-width: 0;
    height: var(--exposed);
  }

  .exposed > .top {
    flex-basis: 100%;
  }

  .centre {
    grid-area: centre;
    min-height: 0;
    padding: 4px 0 10px;
  }

  .short.calling .centre,
  .cramped.calling .centre {
    visibility: hidden;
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

  .short.open {
    --seat: 108px;
  }

  .short.open .hand {
    padding: 2px 0;
  }

  /* The play to beat gets all that the open cards leave. Its seat still names it. */
  .short.exposing .centre {
    --caption: none;
    padding: 2px 0;
  }

  .wide {
    --chip-text: var(--text-sm);
    --name-text: var(--text-md);
    --counter-text: var(--text-md);
    --counter-height: 46px;
    --small-card: 48px;
    --action-gap: 16px;
    --action-width: 5.4em;
    --action-height: 54px;
    --action-text: 1.375rem;
    --verdict-width: calc(var(--width) / 2 - 15.5rem);
    --margin: 16px;
    --seat: 164px;
    grid-template-areas:
      'head head head head head'
      'left-seat . top . right-seat'
      'left-seat exposed exposed exposed right-seat'
      'left-seat left centre right right-seat'
      'actions actions actions actions actions'
      'hand hand hand hand hand'
      'rail rail rail rail rail';
    grid-template-rows:
      calc(var(--portrait) + 32px) var(--top, var(--front)) auto minmax(0, 1fr)
      var(--actions) auto auto;
  }

  .wide.open {
    --top: 48px;
  }

  .wide .head {
    grid-template-columns: 72px minmax(0, 1fr) auto minmax(0, 1fr) 72px;
    grid-template-areas: '. stakes top-seat . .';
  }

  .wide .stakes {
    align-items: flex-start;
    padding-top: 6px;
  }

  .wide .seat > :global(*) {
    padding: 10px 6px;
    border-radius: var(--radius-lg);
    background: linear-gradient(var(--jade-800), var(--jade-900));
    box-shadow:
      inset 0 0 0 1px var(--plate-line),
      var(--shadow);
  }

  .wide .seat.top > :global(*) {
    padding: 8px 18px 8px 12px;
  }

  .wide .seat:not(.top) > :global(*) {
    width: 100%;
  }

  .wide.calling .centre {
    margin-top: calc(var(--front) * -0.6);
    padding-bottom: 90px;
  }

  .wide .centre {
    padding: 8px 0 20px;
  }

  .upright {
    --action-gap: 8px;
    --action-width: min(5em, var(--width) / 4 - 14px);
    --verdict-width: calc(var(--width) - 12px);
    --margin: 4px;
    grid-template:
      'stakes stakes stakes' auto
      'left-seat top-seat right-seat' calc(var(--portrait) + 50px)
      'left top right' calc(var(--front) + var(--arc))
      'exposed exposed exposed' auto
      'centre centre centre' minmax(0, 1fr)
      'actions actions actions' var(--actions)
      'hand hand hand' auto
      'rail rail rail' auto
      / minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1fr);
  }

  .upright .head {
    display: contents;
  }

  .upright .head .stakes {
    justify-content: center;
    height: 56px;
  }

  .upright .seat {
    align-items: flex-end;
    padding: 0 1px 2px;
  }

  .upright .front {
    --pile-across: center;
  }

  .upright .front:not(.bottom) {
    height: var(--front);
  }

  .upright .seat:not(.top),
  .upright .front.left,
  .upright .front.right {
    position: relative;
    top: var(--arc);
  }

  .upright .exposed > div {
    margin-top: 2px;
  }

  /* The verdict on a selection takes the foot of the middle. */
  .upright:not(.open) .centre {
    padding: 8px 8px 46px;
  }

  .cramped:not(.open) .centre {
    padding: 2px 6px 21px;
  }

  .upright.calling .centre {
    padding-bottom: 140px;
  }

  .cramped.acting {
    --caption: none;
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
