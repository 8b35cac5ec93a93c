import type { Scorer } from '$games/scorer';
import type { WenlingBill } from '$lib/api/schema';
import Result from '../bill/ItemisedBill.svelte';
import { draftFields, draftOf, readDraft, reseat, score, type Draft, type Facts } from './draft';
import Entry from './Entry.svelte';

export default {
  Entry,
  Result,
  score: async (facts, rules) => ('seats' in facts ? score(facts, rules) : null),
  readDraft,
  draftFields,
  factFields: async (facts, rules) =>
    'seats' in facts ? draftFields(draftOf(await score(facts, rules))) : facts,
  reseat,
} satisfies Scorer<Draft, Facts, WenlingBill>;
