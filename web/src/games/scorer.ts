/** What each game's `scorer/` folder gives to the score pads. */
import type { Component, Snippet } from 'svelte';
import type { PadHand } from '$lib/api/schema';
import type { Fields } from '$lib/scorer/fields';
import type { HouseRules } from './board';

type AnyFacts = PadHand['facts'];

/** `scorer/Entry.svelte`: the form for a finished hand, through to its bill. */
export interface EntryProps<Draft = unknown, Facts = AnyFacts> {
  draft: Draft;
  /** By seat. */
  names: readonly string[];
  rules: HouseRules;
  stake: number;
  /** What can be done with the bill. */
  actions: Snippet<[Facts]>;
  /** Takes a hand that ended with nothing to score, where such a hand is worth recording. */
  ondrawn?: (facts: Facts) => unknown;
}

/** `scorer/index.ts`. A draft is a hand half entered, and facts are what the hall scores. */
export interface Scorer<Draft = unknown, Facts = AnyFacts, Bill = { scores: readonly number[] }> {
  Entry: Component<EntryProps<Draft, Facts>, object, 'draft'>;
  Result: Component<{ bill: Bill; names: readonly string[]; stake: number }>;
  /** Null for a hand that has no bill. */
  score(facts: Facts, rules: HouseRules): Promise<Bill | null>;
  readDraft(fields: Record<string, string>): Draft;
  draftFields(draft: Draft): Fields;
  /** The fields of the draft that these facts came from, for correcting them. */
  factFields(facts: Facts, rules: HouseRules): Promise<object>;
  /** The draft after players changed places: whoever had seat `s` now has `places[s]`. */
  reseat(draft: Draft, places: readonly number[]): Draft;
}
