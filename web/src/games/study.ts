/** What each game's `study/` folder gives to replays, reviews and the check of a deal. */
import type { Component } from 'svelte';
import type { ExplainedOption } from '$lib/api/schema';
import type { AnyView } from './board';

/** `study/index.ts`. Each part takes the view of the seat that is to decide. */
export interface Study<View = AnyView, Outlook = ExplainedOption['outlook']> {
  /** An action as pieces, on paper. A brief one has no word where its pieces say enough. */
  Move: Component<{ view: View; action: string; brief?: boolean }>;
  /** The seat's hand, and what it has to answer, as the terms of a list. */
  Holding: Component<{ view: View }>;
  /** More such terms: what the other seats show. */
  Table: Component<{ view: View }>;
  /** Where an action leaves the hand. */
  Outlook: Component<{ view: View; action: string; outlook: Outlook }>;
  /** The same in a few words. */
  summarise(outlook: Outlook): string;
  wordAction(view: View, action: string): string;
  /** The word for its kind, such as a pair or a chow. */
  kindOf(view: View, action: string): string;
}

/** The viewer's seat, and then the others in their turn. */
export function seatsAround({ seat, seats }: AnyView & { seats: unknown[] }): number[] {
  return seats.map((_, offset) => ((seat ?? 0) + offset) % seats.length);
}

/** Draws a whole number from 0 to `bound - 1`. */
export type Below = (bound: number) => number;

/**
 * `study/dealing.ts`: how a shuffled deck is dealt, written a second time so that the page need not
 * take the hall's word. A sighting is a line of text, and one's own hand starts with `hand`.
 */
export interface Dealing<Deal = unknown, View = AnyView> {
  deck: readonly string[];
  deal(shuffled: string[], below: Below, dealer: number): Deal;
  /** What this view shows of the deal. */
  sightings(view: View): string[];
  /** Every sighting that this deal allows. */
  truths(deal: Deal): string[];
}
