/** Hands half entered. The browser keeps them, so that leaving the page loses nothing. */
import type { Pad } from '$lib/api/schema';
import { Stored } from '$lib/stored.svelte';

const MOST_KEPT = 20;

/** A hand's number, for a correction. */
export type Slot = number | 'new';

export interface HandDraft {
  /** What a new hand is entered under, however often it is sent. */
  id: string;
  /** The version of the pad, and the revision of the hand, that the editor has seen. */
  known: number;
  revision: number;
  /** The player whose deal it was then. */
  dealer: number;
  /** The player in each seat of the fields. */
  seating: number[];
  fields: Record<string, string>;
}

// Read afresh each time, as another tab may have written.
const kept = () => new Stored<{ name: string; draft: HandDraft }[]>('pad-drafts', []);

export const findDraft = (key: string, slot: Slot) =>
  kept().value.find(({ name }) => name === `${key}/${slot}`)?.draft;

export function keepDraft(key: string, slot: Slot, draft?: HandDraft): void {
  const [drafts, name] = [kept(), `${key}/${slot}`];
  const others = drafts.value.filter((other) => other.name !== name);
  drafts.value = draft ? [{ name, draft }, ...others].slice(0, MOST_KEPT) : others;
}

export const dropDraft = (key: string, slot: Slot) => keepDraft(key, slot);

/** A new hand whose reply was lost is on the pad, and so a draft no longer. */
export function isEntered(pad: Pad): boolean {
  const draft = findDraft(pad.key, 'new');
  return pad.hands.some(({ id }) => id === draft?.id);
}
