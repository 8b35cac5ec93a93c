/** What this browser saw and gave before each deal, so that it can check the deal afterwards. */
import type { AnyView } from '$games/board';
import { loadPart } from '$games/spec';
import type { HandFrame } from '$lib/api/schema';
import { Stored } from '$lib/stored.svelte';

const KEPT = 300;

export interface SeenDeal {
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
const deals = () => new Stored<SeenDeal[]>('deals', []);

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

/**
 * Follows one table. While the link stays up, a hand is held to the hash that was shown before it,
 * whatever the hall says afterwards. `link` differs for each connection.
 */
export class DealWatcher {
  #shown: { commitment: string; link: number } | null = null;
  #serial?: number;
  #commitment: string | null = null;

  seeCommitment(commitment: string, link: number): void {
    this.#shown = { commitment, link };
  }

  seeHand({ serial, commitment, view }: HandFrame, link: number): void {
    if (serial !== this.#serial) {
      // Beside a finished hand, the hash on show is already the next one's.
      const shown = !view.scores && this.#shown?.link === link ? this.#shown : null;
      [this.#serial, this.#commitment] = [serial, shown?.commitment ?? commitment];
      if (shown) this.#shown = null;
    }
    if (this.#commitment) void noteView(this.#commitment, view);
  }

  /** The latest hand is over, and has this id. */
  seeResult(hand: string): void {
    if (this.#commitment) amend(this.#commitment, { hand });
  }
}

/** Remember the pieces that this view shows, to hold the hall to them once its secret is out. */
async function noteView(commitment: string, view: AnyView): Promise<void> {
  const dealing = await loadPart(view.game, 'dealing').catch(() => null);
  const known = deals().value.find((deal) => deal.commitment === commitment)?.sightings ?? [];
  const fresh = dealing?.sightings(view).filter((sighting) => !known.includes(sighting));
  if (fresh?.length) amend(commitment, { sightings: [...known, ...fresh] });
}

function amend(commitment: string, news: Partial<SeenDeal>): void {
  const store = deals();
  store.value = store.value.map((deal) =>
    deal.commitment === commitment ? { ...deal, ...news } : deal,
  );
}

/** What this browser saw of the deal of this hand, if it was there. */
export function seenDeal(hand: string, commitment: string): SeenDeal | undefined {
  const all = deals().value;
  return all.find((deal) => deal.hand === hand) ?? all.find((d) => d.commitment === commitment);
}
