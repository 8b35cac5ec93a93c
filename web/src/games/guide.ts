/** What each game's `guide/` folder gives to the guided first hand. */
import type { Component } from 'svelte';
import type { AnyView } from './board';

/** What to tell the learner now, and what on the board to point at. */
export interface Step {
  text: string;
  /** A selector for each piece to pick from the hand. */
  pieces?: string[];
  /** How the name of the button to press begins. Of several, the first that is shown counts. */
  buttons?: string[];
}

export interface Guide<View = AnyView, Aids = unknown> {
  /** An arranged deal with no moves, in which seat 0 is the first to act. */
  record: Record<string, unknown>;
  /** Draws the pieces of the primer. */
  Figures: Component<{ figures: { pieces: string; caption: string }[] }>;
  /** What to know before sitting down, by the names under `guide.<game>.primer`. */
  primer: Record<string, string>;
  /** It holds for any position, as the learner may play as they like. */
  step(view: View, aids: Aids, names: string[]): Step;
  /** A few sentences that lead through this bill. */
  readBill(view: View, names: string[]): string[];
}
