import type { LegalPlay } from '$lib/api/schema';
import { pick, rankOf, ranksOf, type Held } from '../pieces/cards';

/** A sweep over this many ranks is taken to be after a run, rather than every card on the way. */
const LONG_SWEEP = 5;

/** With the suits, so that the table sees the very cards that were raised. */
export function actionOf(cards: readonly Held[]): string {
  return `play ${cards.map(({ card }) => card).join('')}`;
}

/** The cards that the player has raised. It outlasts the other players' turns. */
export class Selection {
  #ids = $state.raw<readonly string[]>([]);
  /** Whether the raised cards have been played, and the server has yet to answer. */
  sent = $state(false);

  constructor(
    private readonly hand: () => readonly Held[],
    private readonly plays: () => readonly LegalPlay[],
  ) {}

  readonly held: readonly Held[] = $derived.by(() => this.hand().filter((held) => this.has(held)));

  readonly play: LegalPlay | undefined = $derived.by(() => this.playOf(this.held));

  /** The legal play that these cards make, if they make one now. */
  playOf(cards: readonly Held[]): LegalPlay | undefined {
    const ranks = ranksOf(cards.map(({ card }) => card));
    return this.plays().find((play) => play.ranks === ranks);
  }

  has({ id }: Held): boolean {
    return this.#ids.includes(id);
  }

  set(cards: readonly Held[]): void {
    this.#ids = cards.map(({ id }) => id);
  }

  /** Raise or lower some cards, and leave the rest as in `base`. */
  mark(cards: readonly Held[], raised: boolean, base = this.held): void {
    const rest = base.filter((held) => !cards.some(({ id }) => id === held.id));
    this.set(raised ? [...rest, ...cards] : rest);
  }

  /** Select what a hint names; a pass names nothing. */
  follow(action: string): void {
    const play = this.plays().find((legal) => legal.action === action);
    this.set(pick(this.hand(), play?.ranks ?? '') ?? []);
  }

  /** Raise one more card of a rank, or lower them all if all are up. */
  cycle(rank: string): void {
    const alike = this.hand().filter(({ card }) => rankOf(card) === rank);
    const down = alike.filter((held) => !this.has(held));
    this.mark(down.length ? down.slice(-1) : alike, down.length > 0);
  }

  /** Drop the spare cards of a long sweep, if what is left is a legal play of all its ranks. */
  trim(): void {
    if (this.held.length < LONG_SWEEP || this.play) return;
    const ranks = [...ranksOf(this.held.map(({ card }) => card))];
    if (ranks.filter((rank, at) => rank !== ranks[at - 1]).length < LONG_SWEEP) return;
    const [longest] = this.plays()
      .filter((play) => ranks.every((rank) => play.ranks.includes(rank)))
      .map((play) => pick(this.held, play.ranks) ?? [])
      .sort((a, b) => b.length - a.length);
    if (longest?.length) this.set(longest);
  }
}
