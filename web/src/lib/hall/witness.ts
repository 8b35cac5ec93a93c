/** What this browser saw and gave before each deal, so that it can check the deal afterwards. */
import type { AnyView } from '$games/board';
import { loadDealing } from '$games/study';
import { Stored } from '$lib/stored.svelte';

const KEPT = 300;

export interface Witnessed {
  /** The hash that the hall published before the deal. */
  commitment: string;
  /** What this browser added after seeing it. */
  randomness: string;
  /** What the table showed of the deal, as the game's `Dealing` words it. */
  sightings?: string[];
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

/** Remember the pieces that this view shows, to hold the hall to them once its secret is out. */
export async function noteView(commitment: string, view: AnyView): Promise<void> {
  const dealing = await loadDealing(view.game).catch(() => null);
  const known = deals().value.find((deal) => deal.commitment === commitment)?.sightings ?? [];
  const fresh = dealing?.sightings(view).filter((sighting) => !known.includes(sighting));
  if (fresh?.length) amend(commitment, { sightings: [...known, ...fresh] });
}

export function noteHand(commitment: string, hand: string): void {
  amend(commitment, { hand });
}

function amend(commitment: string, news: Partial<Witnessed>): void {
  const store = deals();
  store.value = store.value.map((deal) =>
    deal.commitment === commitment ? { ...deal, ...news } : deal,
  );
}

/** What this browser saw of the deal of this hand, if it was there. */
export function witnessed(hand: string, commitment: string): Witnessed | undefined {
  const all = deals().value;
  return all.find((deal) => deal.hand === hand) ?? all.find((d) => d.commitment === commitment);
}
