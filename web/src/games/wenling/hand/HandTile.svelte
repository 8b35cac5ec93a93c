<!-- A tile in the player's own hand: tap it twice, or drag it onto the table, to discard it. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Icon } from '$lib/ui';
  import { claimTouches } from '$table/touch';
  import { tileName } from '../pieces/names';
  import { options } from '../options';
  import Tile from '../pieces/Tile.svelte';
  import type { Decision, Held } from './decision.svelte';

  /** A finger moves about this far in what is meant as a tap. */
  const SLIP_PX = 12;

  interface Props {
    held: Held;
    wild: boolean;
    drawn: boolean;
    decision: Decision;
    /** Whether a point of the screen, by its y, is clear of the hand. */
    onTable: (y: number) => boolean;
  }

  let { held, wild, drawn, decision, onTable }: Props = $props();

  let button: HTMLButtonElement;
  let grip: { x: number; y: number } | null = null;
  let pressed = false;
  let dragged = false;
  /** Whether this press is a touch that no click will follow. */
  let claimed = false;
  let shift = $state.raw<{ x: number; y: number } | null>(null);
  let dropped = $state(false);

  const raised = $derived(decision.raised?.key === held.key);
  const playable = $derived(decision.canDiscard(held.tile));
  const leaving = $derived(raised && decision.pending === `discard ${held.tile}`);
  const offset = $derived(!dropped || leaving ? shift : null);
  const barred = $derived(!wild && !!decision.aids?.barred.some(({ tile }) => tile === held.tile));
  const readies = $derived(
    options.showWaits.value &&
      !!decision.aids?.discards.some(({ tile, waits }) => tile === held.tile && waits.length),
  );
  const remark = $derived(readies ? 'readies' : barred ? 'barred' : drawn ? 'drawn' : null);

  function press({ clientX, clientY, pointerId, button: which }: PointerEvent) {
    if (which !== 0) return;
    [grip, dragged, shift, dropped] = [{ x: clientX, y: clientY }, false, null, false];
    [pressed, claimed] = [true, false];
    button.setPointerCapture(pointerId);
  }

  function move({ clientX, clientY }: PointerEvent) {
    if (!grip) return;
    const [x, y] = [clientX - grip.x, clientY - grip.y];
    dragged ||= Math.hypot(x, y) > SLIP_PX;
    if (dragged) shift = { x, y };
  }

  function release({ type, clientY }: PointerEvent) {
    const meant = grip && type === 'pointerup';
    [grip, dropped] = [null, true];
    if (claimed) pressed = false;
    if (!meant) return;
    if (dragged && onTable(clientY)) decision.discard(held, button.getBoundingClientRect());
    else if (dragged) decision.raise(held);
    else if (claimed) tap();
  }

  function click({ detail }: MouseEvent) {
    pressed = false;
    const endsDrag = dragged && detail > 0;
    if (!endsDrag) tap();
  }

  function tap() {
    shift = null;
    decision.tap(held, button.getBoundingClientRect());
  }

  const point = () => (decision.pointed = held);
  const unpoint = () => decision.pointed?.key === held.key && (decision.pointed = null);
</script>

<button
  bind:this={button}
  type="button"
  class={{ raised, playable, leaving, barred, dragging: offset }}
  style:transform={offset && `translate(${offset.x}px, ${offset.y}px)`}
  aria-label={tileName(held.tile, wild)}
  aria-pressed={raised}
  aria-disabled={!playable}
  title={remark && t(`wenling.remarks.${remark}`)}
  onpointerdown={press}
  onpointermove={move}
  onpointerup={release}
  onpointercancel={release}
  onpointerenter={({ pointerType }) => pointerType === 'mouse' && point()}
  onpointerleave={unpoint}
  onfocus={() => !pressed && button.matches(':focus-visible') && point()}
  onblur={() => queueMicrotask(unpoint)}
  onclick={click}
  {@attach claimTouches(() => (claimed = true))}
>
  <Tile tile={held.tile} {wild} standing />
  {#if readies}<b>{t('wenling.ready_mark')}</b>{/if}
  {#if barred}<b class="lock"><Icon name="lock" size="1em" /></b>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    border-radius: calc(var(--tile) * 0.12);
    touch-action: none;
  }

  button:focus-visible {
    z-index: 2;
    outline-color: #1673c4;
    outline-offset: -3px;
    box-shadow: 0 0 0 3px #ffffff;
  }

  /* Under a finger a tile is up in the very next frame. */
  @media (hover: hover) {
    button {
      transition: transform 90ms var(--ease);
    }

    .playable:hover:not(.raised) {
      transform: translateY(-5%);
    }
  }

  /* On a layer of its own, a tile rises without repainting its neighbours and the felt. */
  @media (hover: none) {
    button {
      will-change: transform;
    }
  }

  button.raised {
    z-index: 1;
    transform: translateY(-17%);
  }

  /* It keeps the whole of its old place, so that a second tap on the same spot still lands on it. */
  .raised::before,
  .playable::before {
    content: '';
    position: absolute;
    inset: 0 0 -20%;
  }

  .raised::after,
  .barred::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .raised::after {
    box-shadow:
      inset 0 0 0 2px #f0562f,
      0 0 10px rgb(255 157 92 / 80%);
  }

  .barred::after {
    background: rgb(16 50 42 / 42%);
  }

  button.leaving {
    transform: translateY(-45%);
  }

  .dragging {
    z-index: 3;
    transition: none;
  }

  /* Clear of the top stroke, which is all that tells 三 from 二. */
  b {
    position: absolute;
    z-index: 1;
    bottom: 96%;
    left: 50%;
    display: flex;
    padding: 0.08em 0.3em;
    border-radius: var(--radius-pill);
    background: var(--cinnabar);
    box-shadow: 0 0 0 1px var(--ivory);
    color: #ffffff;
    font-size: var(--text);
    line-height: 1;
    transform: translateX(-50%);
  }

  /* The strip now says the same, and the mark would reach the buttons. */
  .raised b {
    display: none;
  }

  .lock {
    background: var(--ink);
  }
</style>
