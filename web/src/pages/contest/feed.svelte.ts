import type {
  Contest,
  ContestNews,
  ContestRound,
  ContestStanding,
  ContestYou,
  EntrantsChange,
  StandingsChange,
  TablesChange,
} from '$lib/api/schema';
import { followSocket } from '$lib/api/socket';
import { t, type Problem } from '$lib/i18n';

/**
 * A contest as its socket has described it so far. The replies to changes are left unread: one could
 * arrive after newer news.
 */
export class Feed {
  /** These two are there once the feed is `ready`. */
  contest = $state.raw() as Contest;
  you = $state.raw() as ContestYou;
  lines = $state.raw<ContestStanding[]>([]);
  closed = $state.raw<Problem | null>(null);
  #rounds = $state.raw<Record<number, ContestRound>>({});
  /** How far the hall's clock is ahead of this device's, in seconds. */
  #lead = 0;

  readonly ready = $derived(!!this.you);
  readonly rounds = $derived(
    Object.values(this.#rounds).filter(({ number }) => number <= this.contest.rounds_drawn),
  );
  readonly latest: ContestRound | undefined = $derived(this.rounds[this.rounds.length - 1]);
  readonly #labels = $derived(
    Object.fromEntries(this.contest.entrants.map(({ number, label }) => [number, label])),
  );

  constructor(readonly id: string) {}

  /** The path parameters of its routes, with the number of a round or an entrant. */
  params(number = 0) {
    return { path: { contest_id: this.id, number } };
  }

  /** The hall's time. */
  now(): number {
    return Date.now() / 1000 + this.#lead;
  }

  nameOf(entrant: number | null): string {
    return entrant === null ? t('common.bot') : this.#labels[entrant] || t('common.deleted');
  }

  /** Returns what stops it. */
  follow(): () => void {
    return followSocket(`/api/contests/${this.id}/socket`, (news: ContestNews) => this.#hear(news));
  }

  #hear(news: ContestNews): void {
    if (news.type === 'time') this.#lead = news.now - Date.now() / 1000;
    else if (news.type === 'contest') this.contest = news;
    else if (news.type === 'entrants') this.#changeEntrants(news);
    else if (news.type === 'round') this.#rounds = { ...this.#rounds, [news.number]: news };
    else if (news.type === 'tables') this.#changeTables(news);
    else if (news.type === 'standings') this.lines = news.lines;
    else if (news.type === 'ranks') this.#changeLines(news);
    else if (news.type === 'you') this.you = news;
    else this.closed = news.problem;
  }

  #changeEntrants(change: EntrantsChange): void {
    this.contest = { ...this.contest, entrants: merged(this.contest.entrants, change.entrants) };
  }

  #changeTables(change: TablesChange): void {
    const round = this.#rounds[change.round];
    this.#hear({ ...round, tables: merged(round.tables, change.tables) });
  }

  #changeLines({ ranks, lines }: StandingsChange): void {
    const latest = Object.fromEntries(
      [...this.lines, ...lines].map((line) => [line.entrant, line]),
    );
    this.lines = ranks.map(([entrant, rank]) => ({ ...latest[entrant], rank }));
  }
}

/** Each changed item takes the place of the one of its number, and new ones go last. */
function merged<Item extends { number: number }>(items: Item[], changed: Item[]): Item[] {
  return [...new Map([...items, ...changed].map((item) => [item.number, item])).values()];
}
