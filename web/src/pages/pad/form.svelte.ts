import type { Scorer } from '$games/scorer';
import type { Pad, PadHand } from '$lib/api/schema';
import { newKey } from '$lib/api/transport';
import type { HandDraft } from './drafts';
import { same } from './edits';

const asText = (fields: object): Record<string, string> =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, `${value ?? ''}`]));

/** A hand while it is on the screen. */
export class HandForm {
  id: string;
  known: number;
  revision: number;
  dealer: number;
  seating: number[];
  /** The game's own draft of the hand. */
  entry: unknown;
  readonly #scorer: Scorer;

  constructor(scorer: Scorer, draft: HandDraft) {
    this.#scorer = scorer;
    this.id = $state(draft.id);
    this.known = $state(draft.known);
    this.revision = draft.revision;
    this.dealer = $state(draft.dealer);
    this.seating = $state.raw(draft.seating);
    this.entry = $state(scorer.readDraft(draft.fields));
  }

  get draft(): HandDraft {
    const { id, known, revision, dealer, seating } = this;
    const fields = asText(this.#scorer.draftFields(this.entry));
    return { id, known, revision, dealer, seating, fields };
  }

  /** What was entered for each player moves with them. */
  reseat(seating: number[]): void {
    if (same(this.seating, seating)) return;
    const places = this.seating.map((player) => seating.indexOf(player));
    this.entry = this.#scorer.reseat(this.entry, places);
    this.seating = seating;
  }

  setDealerSeat(seat: number): void {
    this.entry = this.#scorer.readDraft({ ...this.draft.fields, dealer: String(seat) });
  }
}

/** An empty hand, or an earlier one to correct. */
export async function beginDraft(
  scorer: Scorer,
  pad: Pad,
  known: number,
  hand?: PadHand,
): Promise<HandDraft> {
  const { seating } = (hand ?? pad).terms;
  const fields = hand
    ? await scorer.factFields(hand.facts, hand.terms.rules)
    : { dealer: seating.indexOf(pad.dealer) };
  const revision = hand?.revision ?? 0;
  return { id: newKey(), known, revision, dealer: pad.dealer, seating, fields: asText(fields) };
}
