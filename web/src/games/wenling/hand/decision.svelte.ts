import type { Controls } from '$games/board';
import type { WenlingAids, WenlingView } from '$lib/api/schema';
import { afterPaint } from '$table/motion';
import { sound } from '$table/sound';
import { untrack } from 'svelte';
import { options } from '../options';
import { standingOrder, tilesOf, verbOf, type Call } from './actions';

export interface Held {
  key: string;
  tile: string;
}

interface Source {
  readonly view: WenlingView;
  readonly controls: Controls<WenlingAids> | null;
}

/** Nothing, again, whenever the argument changes; a `$derived` of it may be assigned meanwhile. */
function clearedBy<Value>(change: unknown): Value | null {
  void change;
  return null;
}

/** What the player is in the middle of deciding. Make it as a component starts. */
export class Decision {
  readonly #source: () => Source;
  readonly #view = $derived.by(() => this.#source().view);
  readonly #controls = $derived.by(() => this.#source().controls);
  readonly #hand = $derived.by(() => {
    const own = this.#view.seats[this.#view.seat ?? 0];
    return `${own.hand} ${own.drawn}`;
  });

  readonly legal = $derived(this.#controls ? this.#view.legal_actions : []);
  /** Differs from one decision to the next, and is empty while none is owed. */
  readonly id = $derived(this.legal.length ? `${this.#view.history.length} ${this.legal}` : '');
  readonly busy = $derived(this.#controls?.busy ?? true);
  readonly aids = $derived(this.#controls?.aids ?? null);
  readonly aided = $derived(this.#controls?.aided ?? true);
  readonly deliberate = $derived(this.#controls?.deliberate ?? false);

  #lastAids: WenlingAids | null = null;
  /** The expert's aids come after their view. The last stand until then, so nothing blinks. */
  readonly standing = $derived((this.#lastAids = this.aids ?? this.#lastAids));

  /** The tile that is raised, so that one more tap discards it. */
  raised = $derived(clearedBy<Held>(this.#hand));
  /** The tile under the mouse or the keyboard's focus. */
  pointed = $derived(clearedBy<Held>(this.#hand));
  /** The call whose several forms are on offer. */
  choosing = $derived(clearedBy<Call>(this.id));
  hinted = $derived(clearedBy<string>(this.id));
  #sent = $derived(clearedBy<string>(this.id));
  /** Where on the screen the last discard left the hand. */
  departure = $state.raw<DOMRect>();

  /** The kind that the aids are about, and the raised one. Both follow a frame behind a tap. */
  studied = $state<string | null>(null);
  proposed = $state<string | null>(null);
  /** The action that is on its way to the server. */
  readonly pending = $derived(this.busy ? this.#sent : null);
  /** Whether the hand, rather than a button, is where the player is expected to choose. */
  readonly mustDiscard = $derived(
    !this.choosing &&
      !this.legal.includes('win') &&
      this.legal.some((action) => verbOf(action) === 'discard'),
  );

  constructor(source: () => Source) {
    this.#source = source;
    $effect(() => {
      const [studied, proposed] = [this.pointed ?? this.raised, this.raised];
      return afterPaint(() => {
        this.studied = studied?.tile ?? null;
        this.proposed = proposed?.tile ?? null;
      });
    });
    $effect(() => {
      const orders = { autoWin: options.autoWin.value, noClaims: options.noClaims.value };
      const order = !this.deliberate && standingOrder(this.legal, orders);
      if (!order || this.busy || this.#sent) return;
      untrack(() => {
        this.#controls?.noteHint();
        this.act(order);
      });
    });
  }

  canDiscard(tile: string | null): boolean {
    return this.legal.includes(`discard ${tile}`);
  }

  act(action: string): void {
    if (this.busy) return;
    this.#sent = action;
    this.#controls?.act(action);
  }

  raise(held: Held | null): void {
    this.raised = held;
    afterPaint(() => sound('lift'));
  }

  /** The first tap raises a tile; the second discards it if that is legal, and else lowers it. */
  tap(held: Held, from: DOMRect): void {
    if (this.raised?.key !== held.key) this.raise(held);
    else if (this.canDiscard(held.tile)) this.discard(held, from);
    else this.raise(null);
  }

  /** A tile that may not go is only raised, which shows why. */
  discard(held: Held, from?: DOMRect): void {
    this.raised = held;
    this.departure = from;
    if (this.canDiscard(held.tile)) this.act(`discard ${held.tile}`);
  }

  hint(): void {
    const action = this.aids?.hint;
    if (!action) return;
    const [tile] = tilesOf(action);
    this.#controls?.noteHint();
    this.hinted = action;
    this.pointed = null;
    this.raise(verbOf(action) === 'discard' ? { key: `${tile} 0`, tile } : null);
  }
}
