import { api, ask, Refused } from '$lib/api';
import type { Pad, PadHand, PadHandChange, PadTerms } from '$lib/api/schema';
import { Stored } from '$lib/stored.svelte';

const POLL_MS = 1500;
const MOST_REMEMBERED = 20;

type KnownPad = Pick<Pad, 'key' | 'editable'> & Pick<PadTerms, 'game' | 'names'>;

/** The pads that this browser has opened, the latest first. */
export const knownPads = new Stored<KnownPad[]>('pads', []);

/** A pad that follows the hall's copy for as long as its component is shown. */
export class OpenPad {
  value = $state.raw<Pad>();
  failure = $state.raw<unknown>();
  readonly #path: { key: string };

  constructor(key: string) {
    this.#path = { key };
    $effect(() => {
      let timer = window.setTimeout(async function poll() {
        if (!document.hidden) await refresh();
        if (timer && !isGone()) timer = window.setTimeout(poll, POLL_MS);
      });
      return () => {
        clearTimeout(timer);
        timer = 0;
      };
    });
    const refresh = () => this.refresh();
    const isGone = () => this.failure instanceof Refused && !this.value;
  }

  async refresh(): Promise<void> {
    const params = { path: this.#path, query: { known: this.value?.version } };
    try {
      this.#accept(await ask(api.GET('/api/pads/{key}', { params })));
    } catch (failure) {
      this.failure = failure;
    }
  }

  async saveHand(number: number, body: PadHandChange): Promise<void> {
    const params = { path: { ...this.#path, number } };
    this.#accept(await ask(api.PUT('/api/pads/{key}/hands/{number}', { params, body })));
  }

  async undoHand({ number, revision }: PadHand): Promise<void> {
    const params = { path: { ...this.#path, number }, query: { revision } };
    this.#accept(await ask(api.DELETE('/api/pads/{key}/hands/{number}', { params })));
  }

  async saveTerms(terms: PadTerms, revision: number): Promise<void> {
    const [params, body] = [{ path: this.#path }, { terms, revision }];
    this.#accept(await ask(api.PUT('/api/pads/{key}/terms', { params, body })));
  }

  /** Nothing comes when nothing has changed, and a slow answer may be older than the last. */
  #accept(pad: Pad | undefined): void {
    this.failure = undefined;
    if (!pad || pad.version <= (this.value?.version ?? -1)) return;
    this.value = pad;
    const { key, editable, terms } = pad;
    const others = knownPads.value.filter((known) => known.key !== key);
    const known = { key, editable, game: terms.game, names: terms.names };
    knownPads.value = [known, ...others].slice(0, MOST_REMEMBERED);
  }
}

/** The hands that count. */
export const standing = (pad: Pad) => pad.hands.filter(({ undone }) => !undone);

/** Which hand of the match this is, or would be, leaving out those undone. */
export const ordinal = (pad: Pad, number: number) =>
  standing(pad).filter((hand) => hand.number < number).length + 1;

export const isConflict = (failure: unknown) =>
  failure instanceof Refused && failure.problem.code === 'pad.errors.changed';
