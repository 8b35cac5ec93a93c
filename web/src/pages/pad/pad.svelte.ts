import { api, ask, Refused } from '$lib/api';
import type { Pad, PadEntry, PadHand, PadHandChange, PadTermsEdit } from '$lib/api/schema';
import { rememberPad } from './known';

const POLL_MS = 1500;

/** The pad that was open last. Going between it and its form then costs only the new hands. */
let lastOpen: Pad | undefined;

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
    const { key } = this.#path;
    try {
      await this.#accept(
        readPad(key, this.value ?? (lastOpen?.key === key ? lastOpen : undefined)),
      );
    } catch (failure) {
      this.failure = failure;
      if (isRefusal(failure, 'no_such_pad')) this.value = undefined;
    }
  }

  async enterHand(id: string, body: PadEntry): Promise<void> {
    const kept = this.value;
    const params = { path: { ...this.#path, id }, query: { kept: kept?.digest } };
    const request = ask(api.PUT('/api/pads/{key}/entries/{id}', { params, body }));
    await this.#accept(request.then((news) => whole(news, kept)));
  }

  async saveHand(number: number, body: PadHandChange): Promise<void> {
    const params = { path: { ...this.#path, number } };
    await this.#accept(ask(api.PUT('/api/pads/{key}/hands/{number}', { params, body })));
  }

  async undoHand({ number, revision }: PadHand): Promise<void> {
    const params = { path: { ...this.#path, number }, query: { revision } };
    await this.#accept(ask(api.DELETE('/api/pads/{key}/hands/{number}', { params })));
  }

  async editTerms(body: PadTermsEdit): Promise<void> {
    const params = { path: this.#path };
    await this.#accept(ask(api.PATCH('/api/pads/{key}/terms', { params, body })));
  }

  /** Versions order only answers that cross: a restored backup makes the latest a lower one. */
  async #accept(answer: Promise<Pad>): Promise<void> {
    const before = this.value;
    const pad = await answer;
    this.failure = undefined;
    const overtaken = this.value !== before && pad.version <= (this.value?.version ?? -1);
    if (overtaken || pad === this.value) return;
    this.value = lastOpen = pad;
    rememberPad(pad);
  }
}

/** The pad as it is now, of which the hall sends only what the kept copy lacks. */
async function readPad(key: string, kept?: Pad): Promise<Pad> {
  const query = { known: kept?.version, changed_at: kept?.changed_at, kept: kept?.digest };
  const news = await ask(api.GET('/api/pads/{key}', { params: { path: { key }, query } }));
  return kept && !news ? kept : whole(news, kept);
}

const whole = (news: Pad, kept?: Pad): Pad => ({
  ...news,
  omitted: 0,
  hands: [...(kept?.hands.slice(0, news.omitted) ?? []), ...news.hands],
});

export const isRefusal = (failure: unknown, reason: string): failure is Refused =>
  failure instanceof Refused && failure.problem.code === `pad.errors.${reason}`;
