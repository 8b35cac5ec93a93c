/** Looking things up in a pad. Facts are by seat, and all else is by player. */
import type { Pad, PadHand } from '$lib/api/schema';

export type Facts = PadHand['facts'];

/** The hands that count. */
export const standing = (pad: Pad) => pad.hands.filter(({ undone }) => !undone);

/** Which hand of the match this is, leaving out those undone. */
export const ordinal = (pad: Pad, number: number) =>
  standing(pad).filter((hand) => hand.number < number).length + 1;

/** The hands that have come to count since this version of the pad. */
export const unseen = (pad: Pad, known: number) =>
  standing(pad).filter(({ since }) => since > known);

export const namesBySeat = (pad: Pad, seating: readonly number[]) =>
  seating.map((player) => pad.terms.names[player]);
