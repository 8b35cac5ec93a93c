import type { Pad, PadHand } from '$lib/api/schema';
import { newKey } from '$lib/api/transport';
import * as doudizhu from '../score/doudizhu/draft';
import * as wenling from '../score/wenling/draft';
import { wenlingBill } from './bills';
import type { HandDraft } from './drafts';
import { same } from './edits';

const asText = (fields: object): Record<string, string> =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, `${value ?? ''}`]));

/** A hand while it is on the screen. Of `tiles` and `cards`, the pad's game uses one. */
export class HandForm {
  id: string;
  known: number;
  revision: number;
  dealer: number;
  seating: number[];
  tiles: wenling.Draft;
  cards: doudizhu.Draft;
  readonly #game: string;

  constructor(game: string, draft: HandDraft) {
    this.#game = game;
    this.id = $state(draft.id);
    this.known = $state(draft.known);
    this.revision = draft.revision;
    this.dealer = $state(draft.dealer);
    this.seating = $state.raw(draft.seating);
    this.tiles = $state(wenling.readDraft(draft.fields));
    this.cards = $state(doudizhu.readDraft(draft.fields));
  }

  get draft(): HandDraft {
    const { id, known, revision, dealer, seating } = this;
    const fields = this.#game === 'wenling' ? wenling.draftFields(this.tiles) : this.cards;
    return { id, known, revision, dealer, seating, fields: asText(fields) };
  }

  /** What was entered for each player moves with them. */
  reseat(seating: number[]): void {
    const { tiles, cards, seating: old } = this;
    if (same(old, seating)) return;
    const moved = (seat: number | null) => (seat === null ? null : seating.indexOf(old[seat]));
    for (const role of ['dealer', 'winner', 'giver'] as const) tiles[role] = moved(tiles[role]);
    tiles.seats = seating.map((player) => tiles.seats[old.indexOf(player)]);
    cards.landlord = moved(cards.landlord);
    this.seating = seating;
  }
}

/** An empty hand, or an earlier one to correct. */
export async function beginDraft(pad: Pad, known: number, hand?: PadHand): Promise<HandDraft> {
  const { seating } = (hand ?? pad).terms;
  const facts = hand?.facts ?? { dealer: seating.indexOf(pad.dealer) };
  const fields =
    hand && 'seats' in facts
      ? wenling.draftFields(wenling.draftOf(await wenlingBill(facts, hand.terms)))
      : facts;
  const revision = hand?.revision ?? 0;
  return { id: newKey(), known, revision, dealer: pad.dealer, seating, fields: asText(fields) };
}
