import type { Scorer } from '$games/scorer';
import type { DoudizhuBill, DoudizhuHandFacts } from '$lib/api/schema';
import { readDraft, reseat, score, type Draft } from './draft';
import Entry from './Entry.svelte';
import Result from './Result.svelte';

export default {
  Entry,
  Result,
  score,
  readDraft,
  draftFields: (draft) => draft,
  factFields: async (facts) => facts,
  reseat,
} satisfies Scorer<Draft, DoudizhuHandFacts, DoudizhuBill>;
