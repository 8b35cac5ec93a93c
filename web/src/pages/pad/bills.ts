/** The bill of a hand on a pad, which the hall works out again from its facts. */
import { api, ask } from '$lib/api';
import type { DoudizhuHandFacts, HandTerms, PadHand, WenlingFacts } from '$lib/api/schema';

export type Billed = Pick<PadHand, 'facts' | 'terms' | 'stake'>;

export const wenlingBill = (facts: WenlingFacts, { rules }: HandTerms) =>
  ask(api.POST('/api/wenling/score', { body: { ...facts, rules } }));

export const doudizhuBill = (facts: DoudizhuHandFacts, { rules }: HandTerms) =>
  ask(api.POST('/api/doudizhu/score', { body: { ...facts, rules } }));

/** By player, as the pad would list them. */
export async function scoresOf({ facts, terms, stake }: Billed): Promise<number[]> {
  const { seating } = terms;
  if ('drawn' in facts) return seating.map(() => 0);
  const bill = await ('seats' in facts ? wenlingBill(facts, terms) : doudizhuBill(facts, terms));
  return seating.map((_, player) => stake * bill.scores[seating.indexOf(player)]);
}
