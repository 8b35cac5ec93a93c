/** What this browser saw and gave before each deal, so that it can check the deal afterwards. */
import { Stored } from '$lib/stored.svelte';

const KEPT = 300;

export interface Witnessed {
  /** The hash that the hall published before the deal. */
  commitment: string;
  /** What this browser added after seeing it. */
  randomness: string;
  /** Known once the hand is over. */
  hand?: string;
}

// Read anew each time, since another tab may have added to it.
const deals = () => new Stored<Witnessed[]>('deals', []);

/** This browser's randomness for the deal: drawn once, and the same ever after. */
export function randomnessFor(commitment: string): string {
  const store = deals();
  const known = store.value.find((deal) => deal.commitment === commitment);
  if (known) return known.randomness;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const randomness = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  store.value = [...store.value.slice(1 - KEPT), { commitment, randomness }];
  return randomness;
}

export function noteHand(commitment: string, hand: string): void {
  const store = deals();
  store.value = store.value.map((deal) =>
    deal.commitment === commitment ? { ...deal, hand } : deal,
  );
}

/** What this browser saw of the deal of this hand, if it was there. */
export function witnessed(hand: string, commitment: string): Witnessed | undefined {
  const all = deals().value;
  return all.find((deal) => deal.hand === hand) ?? all.find((d) => d.commitment === commitment);
}
