import { inTime } from '$lib/api';
import { seenDeal } from './dealLog';
import type { DealtHand } from './check';

/** This browser's verdict on a hand's deal. The code for it is fetched only now. */
export async function inspectDeal(hand: string, record: DealtHand | Promise<DealtHand>) {
  const [{ checkDeal }, found] = await Promise.all([inTime(import('./check')), record]);
  const source = found.fairness;
  return { source, ...(await checkDeal(found, seenDeal(hand, source.commitment))) };
}
