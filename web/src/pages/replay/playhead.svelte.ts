import { rewriteAddress } from '$lib/history';
import { SPEEDS, type Speed } from '$lib/preferences.svelte';
import type { Bookmark, FinishedHand } from '$lib/replay/hand';
import { currentPath } from '$lib/root';
import { Stored } from '$lib/stored.svelte';

export const speed = new Stored<Speed>('replay-speed', 'normal', SPEEDS);

const STEP_MS = { slow: 1800, normal: 1100, fast: 500 };
/** Safari refuses a page that rewrites its address too often, as scrubbing would. */
const ADDRESS_MS = 350;

/** Where a replay stands, kept in the page's address. Make it as a component starts. */
export class Playhead implements Bookmark {
  move = $state(1);
  seat = $state(0);
  open = $state(false);
  coach = $state(false);
  playing = $state(false);
  /** The value of `move` once every move has been made. */
  readonly end: number;

  constructor(hand: FinishedHand, query: URLSearchParams) {
    const path = currentPath();
    this.end = hand.positions.length;
    this.seat = hand.seatFrom(query);
    this.open = query.has('open');
    this.coach = query.has('coach');
    this.go(Math.floor(Number(query.get('move'))) || 1);

    $effect(() => {
      const address = hand.address(this);
      const rewrite = () => {
        if (currentPath() === path) rewriteAddress(address);
      };
      const timer = setTimeout(rewrite, ADDRESS_MS);
      return () => clearTimeout(timer);
    });

    $effect(() => {
      if (!this.playing) return;
      const timer = setInterval(() => {
        this.move += 1;
        this.playing = !this.over;
      }, STEP_MS[speed.value]);
      return () => clearInterval(timer);
    });
  }

  get over(): boolean {
    return this.move === this.end;
  }

  go(move: number): void {
    this.playing = false;
    this.move = Math.max(1, Math.min(move, this.end));
  }

  togglePlay(): void {
    if (this.over) this.move = 1;
    this.playing = !this.playing;
  }
}
