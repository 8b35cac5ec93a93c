/** What each game's `study/` folder gives to replays, reviews and the check of a deal. */
import type { Component } from 'svelte';
import type { AnyView } from './board';

/** `study/index.ts`. Each part takes the view of the seat that is to decide. */
export interface Study<View = AnyView> {
  /** An action as pieces, on paper. */
  Move: Component<{ view: View; action: string }>;
  /** The seat's hand, and what it has to answer, on paper. */
  Holding: Component<{ view: View }>;
  wordAction(view: View, action: string): string;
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
