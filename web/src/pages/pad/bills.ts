/** The bill of a hand on a pad, which the hall works out again from its facts. */
import type { Scorer } from '$games/scorer';
import type { PadHand } from '$lib/api/schema';

export type Billed = Pick<PadHand, 'facts' | 'terms' | 'stake'>;

/** By player, as the pad would list them. */
export async function scoresOf(scorer: Scorer, { facts, terms, stake }: Billed): Promise<number[]> {
  const { seating, rules } = terms;
  const bill = await scorer.score(facts, rules);
  return seating.map((_, player) => stake * (bill?.scores[seating.indexOf(player)] ?? 0));
}
