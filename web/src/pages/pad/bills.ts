/** The bill of a hand on a pad, which the hall works out again from its facts. */
import { api, ask } from '$lib/api';
import type { DoudizhuHandFacts, Pad, WenlingFacts } from '$lib/api/schema';

export const wenlingBill = (facts: WenlingFacts, { terms: { rules } }: Pad) =>
  ask(api.POST('/api/wenling/score', { body: { ...facts, rules } }));

export const doudizhuBill = (facts: DoudizhuHandFacts, { terms: { rules } }: Pad) =>
  ask(api.POST('/api/doudizhu/score', { body: { ...facts, rules } }));
