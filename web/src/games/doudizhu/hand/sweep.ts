import type { Held } from '../pieces/cards';
import { nearest, swept, type Slot } from '../table/fit';
import type { Selection } from './selection.svelte';

/** A finger that has moved less than this is still tapping. */
const SLACK_PX = 10;
/** A click this soon after a touch is that touch again. */
const ECHO_MS = 400;

interface Stroke {
  down: PointerEvent;
  hand: DOMRect;
  from: number;
  raising: boolean;
  before: readonly Held[];
}

/** Turns a tap or a drag over a hand into a selection, from the moment that the finger lands. */
export class Sweep {
  #stroke: Stroke | null = null;
  #endedAt = -Infinity;

  constructor(
    private readonly selection: Selection,
    private readonly hand: () => { cards: readonly Held[]; slots: readonly Slot[] },
  ) {}

  /** Whether this press on a card began a stroke. */
  start(down: PointerEvent, from: number): boolean {
    const hand = (down.target as Element).closest('.hand')?.getBoundingClientRect();
    if (!hand || !down.isPrimary || down.button !== 0) return false;
    const held = this.hand().cards[from];
    const raising = !this.selection.has(held);
    this.#stroke = { down, hand, from, raising, before: this.selection.held };
    this.selection.mark([held], raising);
    return true;
  }

  move({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== this.#stroke?.down.pointerId) return;
    const { down, hand, from, raising, before } = this.#stroke;
    const { cards, slots } = this.hand();
    if (from >= slots.length) return; // the clock has played some of the hand
    const moved = Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLACK_PX;
    const to = moved ? nearest(slots, clientX - hand.x, clientY - hand.y) : from;
    const crossed = swept(slots, from, to).map((index) => cards[index]);
    this.selection.mark(crossed, raising, before);
  }

  end({ pointerId, timeStamp }: PointerEvent): void {
    if (pointerId !== this.#stroke?.down.pointerId) return;
    if (!this.#stroke.before.length) this.selection.trim();
    this.#stroke = null;
    this.#endedAt = timeStamp;
  }

  /** Keys and screen readers click without a stroke. */
  click({ timeStamp }: MouseEvent, held: Held): void {
    const echo = timeStamp - this.#endedAt < ECHO_MS;
    this.#endedAt = -Infinity;
    if (!echo) this.selection.mark([held], !this.selection.has(held));
  }
}
