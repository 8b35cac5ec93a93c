import { explainFailure } from '$lib/api';
import type { ReviewedMove } from '$lib/api/schema';
import { Stored } from '$lib/stored.svelte';
import type { FinishedHand } from './hand';

/** Whether the reader picks a move before seeing the coach's. */
export const askFirst = new Stored('ask-first', false);

/** The review of one seat as it comes in. Make it as a component starts. */
export class Coaching {
  /** From 0 to 1. */
  progress = $state(0);
  moves = $state.raw<ReviewedMove[] | null>(null);
  failure = $state<string | null>(null);
  /** The moves that were not forced. */
  readonly choices = $derived((this.moves ?? []).filter(({ expected }) => expected !== null));
  /** The worst first. */
  readonly mistakes = $derived(
    (this.moves ?? []).filter(({ mistake }) => mistake).sort((a, b) => b.cost - a.cost),
  );
  #attempt = $state(0);

  /** It follows the seat, and asks for nothing while that is null. */
  constructor(hand: () => FinishedHand, seat: () => number | null) {
    $effect.pre(() => {
      void this.#attempt;
      const [source, reviewed] = [hand(), seat()];
      const interest = new AbortController();
      [this.progress, this.moves, this.failure] = [0, null, null];
      if (reviewed !== null) {
        this.#follow(source, reviewed, interest.signal).catch((failure) => {
          if (!interest.signal.aborted) this.failure = explainFailure(failure);
        });
      }
      return () => interest.abort();
    });
  }

  retry = () => this.#attempt++;

  async #follow(hand: FinishedHand, seat: number, signal: AbortSignal): Promise<void> {
    const { done, total, moves } = await hand.review(seat);
    if (signal.aborted) return;
    [this.progress, this.moves] = [moves ? 1 : done / total, moves];
    if (!moves) await this.#follow(hand, seat, signal);
  }
}

/** An estimate, with decimals only where it is small. */
export function roughly(points: number): number {
  return Math.abs(points) < 10 ? Number(points.toPrecision(2)) : Math.round(points);
}
