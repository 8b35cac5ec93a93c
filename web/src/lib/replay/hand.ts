/** A finished hand, which is one of the hall's or a file that this browser has opened. */
import type { AnyView, Player } from '$games/board';
import { api, ask } from '$lib/api';
import type {
  ExplainedOption,
  HallRecord,
  Replay,
  ReviewedMove,
  ReviewProgress,
} from '$lib/api/schema';
import { botOf, nameOf } from '$lib/hall/players';
import { soloChoices } from '$lib/hall/solo';
import { goToTable } from '$lib/hall/tables';
import { t } from '$lib/i18n';
import { preferences } from '$lib/preferences.svelte';
import { changed } from './changes';
import { isFile, keptRecord } from './files';

export const SEATS = [0, 1, 2, 3];

/** Where a replay stands. `move` is the one about to be made, counted from 1. */
export interface Bookmark {
  move: number;
  seat: number;
  open?: boolean;
  coach?: boolean;
}

export class FinishedHand {
  readonly record;
  /** By the number of actions taken, each seat's view. */
  readonly positions: AnyView[][];

  static async load(id: string): Promise<FinishedHand> {
    const request = isFile(id)
      ? api.POST('/api/replays', { body: keptRecord(id) ?? {} })
      : api.GET('/api/hands/{id}/replay', { params: { path: { id } } });
    return new FinishedHand(id, (await ask(request)) as Replay);
  }

  constructor(
    readonly id: string,
    readonly replay: Replay,
  ) {
    this.record = replay.record;
    let views: AnyView[] = replay.views;
    this.positions = [views, ...replay.changes.map((change) => (views = changed(views, change)))];
  }

  get hallRecord(): HallRecord | undefined {
    return 'fairness' in this.record ? this.record : undefined;
  }

  get stake(): number {
    return this.hallRecord?.stake ?? 1;
  }

  get scores(): number[] {
    const [{ scores }] = this.positions[this.positions.length - 1];
    return (scores ?? []).map((score) => score * this.stake);
  }

  /** As a board draws them. The totals are of this hand alone, and show once it is over. */
  players(over = false): Player[] {
    return SEATS.map((seat) => {
      const player = this.hallRecord?.players[seat];
      return {
        name: player ? nameOf(player, seat) : t('replay.seat', { number: seat + 1 }),
        face: player?.face ?? null,
        total: over ? this.scores[seat] : 0,
        bot: player ? botOf(player) : null,
        away: false,
        autopilot: false,
      };
    });
  }

  /** The seat that the page's address names, or else the reader's own. */
  seatFrom(query: URLSearchParams): number {
    return SEATS.find((seat) => String(seat) === query.get('seat')) ?? this.replay.seat ?? 0;
  }

  address({ move, seat, open, coach }: Bookmark): string {
    const switches = `${open ? '&open=1' : ''}${coach ? '&coach=1' : ''}`;
    return `/replay/${this.id}?move=${move}&seat=${seat}${switches}`;
  }

  /** Take one seat's review a little further. */
  review(seat: number): Promise<ReviewProgress> {
    const { id, record } = this;
    return ask(
      isFile(id)
        ? api.POST('/api/reviews', { params: { query: { seat } }, body: record })
        : api.GET('/api/hands/{id}/review', { params: { path: { id }, query: { seat } } }),
    );
  }

  /** Where each of these options would have led, and what speaks against it. */
  explain({ number, preferred }: ReviewedMove, action: string[]): Promise<ExplainedOption[]> {
    const { id, record } = this;
    const query = { move: number, best: preferred, action };
    return ask(
      isFile(id)
        ? api.POST('/api/reviews/options', { params: { query }, body: record })
        : api.GET('/api/hands/{id}/options', { params: { path: { id }, query } }),
    );
  }

  /** Sit down against bots just before this move. */
  tryAgain({ move, seat }: Bookmark): Promise<void> {
    const body = {
      ...(isFile(this.id) ? { record: this.record } : { hand: this.id }),
      upto: move - 1,
      seat,
      level: soloChoices(this.record.game).level.value,
      speed: preferences.speed.value,
    };
    return goToTable(api.POST('/api/tables/practice', { body }));
  }
}
