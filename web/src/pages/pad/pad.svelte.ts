import { api, ask, Refused } from '$lib/api';
import type { Pad, PadEntry, PadHand, PadHandChange, PadTermsEdit } from '$lib/api/schema';
import { rememberPad } from './known';

const POLL_MS = 1500;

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
    const isGone = () => isRefusal(this.failure, 'no_such_pad');
  }

  async refresh(): Promise<void> {
    try {
      this.#accept(await readPad(this.#path.key, this.value?.version));
    } catch (failure) {
      this.failure = failure;
      if (isRefusal(failure, 'no_such_pad')) this.value = undefined;
    }
  }

  async enterHand(id: string, body: PadEntry): Promise<void> {
    const params = { path: { ...this.#path, id } };
    this.#accept(await ask(api.PUT('/api/pads/{key}/entries/{id}', { params, body })));
  }

  async saveHand(number: number, body: PadHandChange): Promise<void> {
    const params = { path: { ...this.#path, number } };
    this.#accept(await ask(api.PUT('/api/pads/{key}/hands/{number}', { params, body })));
  }

  async undoHand({ number, revision }: PadHand): Promise<void> {
    const params = { path: { ...this.#path, number }, query: { revision } };
    this.#accept(await ask(api.DELETE('/api/pads/{key}/hands/{number}', { params })));
  }

  async editTerms(body: PadTermsEdit): Promise<void> {
    const params = { path: this.#path };
    this.#accept(await ask(api.PATCH('/api/pads/{key}/terms', { params, body })));
  }

  /** A slow answer may be older than the last. */
  #accept(pad: Pad | undefined): void {
    this.failure = undefined;
    if (!pad || pad.version <= (this.value?.version ?? -1)) return;
    this.value = pad;
    rememberPad(pad);
  }
}

/** Nothing comes if the known version is still the latest. */
export const readPad = (key: string, known?: number): Promise<Pad | undefined> =>
  ask(api.GET('/api/pads/{key}', { params: { path: { key }, query: { known } } }));

export const isRefusal = (failure: unknown, reason: string): failure is Refused =>
  failure instanceof Refused && failure.problem.code === `pad.errors.${reason}`;
