import type { Clock, Controls } from '$games/board';
import { api, Refused, toastFailure } from '$lib/api';
import type { AidsFrame, HandFrame, RoomFrame } from '$lib/api/schema';
import { hearCall } from '$lib/hall/calls.svelte';
import { goToTable } from '$lib/hall/tables';
import { randomnessFor, DealWatcher } from '$lib/fairness/dealLog';
import { t, type Problem } from '$lib/i18n';
import { Stored } from '$lib/stored.svelte';
import { holdControl, toast } from '$lib/ui';
import { painted } from '$table/motion';
import { Channel, type News, type Request } from './channel.svelte';
import { aidsFit, countdowns, withHistory } from './frames';
import { ourselves, resultOf, underWay } from './seating';
import { Talk } from './talk/talk.svelte';

const LATE = 'hall.errors.late';

/** The table and decision of the last hint, which a reload or a second tab must not forget. */
const lastHint = new Stored('last_hint', '').acrossTabs();

/** All that this browser knows of one table, and what it can ask of it. */
export class Table implements Controls {
  /** The room and our place in it; null until the hall has first spoken. */
  place = $state.raw<RoomFrame | null>(null);
  hand = $state.raw<HandFrame | null>(null);
  clock = $state.raw<Clock | null>(null);
  /** The room as a match left it. It stays when others go on to play again, until we do. */
  finished = $state.raw<RoomFrame | null>(null);
  /** When the table stops waiting and deals, on the scale of `performance.now()`. */
  startsAt = $state<number | null>(null);
  /** Why the hall ended the connection for good. */
  closed = $state.raw<Problem | null>(null);

  readonly talk = new Talk();

  readonly #channel;
  readonly #dealWatcher = new DealWatcher();
  #advice = $state.raw<AidsFrame | null>(null);
  #acting = $state(false);
  #playingAgain = false;
  #freshEnd = false;
  #listeningSince?: number;
  #contributedTo = '';
  #bankTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly id: string,
    /** Whether this visitor asked only to watch. */
    readonly watching: boolean,
  ) {
    const path = `/api/tables/${id}/socket?aids=true${watching ? '&watch=true' : ''}`;
    this.#channel = new Channel(path, (news) => this.#hear(news));
  }

  get online(): boolean {
    return this.#channel.online;
  }

  get busy(): boolean {
    return this.#acting || !this.online;
  }

  get aids(): unknown {
    if (!this.#advised) return this.hand?.aids ?? null;
    return aidsFit(this.#advice, this.hand) ? this.#advice?.aids : null;
  }

  /** The aids come with each view, but the expert's hints for a choice take time, and are asked for. */
  get #advised(): boolean {
    const { hand, place } = this;
    return !!place?.room.advice && !!hand?.aids && hand.view.legal_actions.length > 1;
  }

  get aided(): boolean {
    return this.place?.room.contest?.aids ?? true;
  }

  /** Every table of a contest plays this deal, so it takes no randomness, and its record waits. */
  get duplicate(): boolean {
    return this.place?.room.contest?.duplicate ?? false;
  }

  /** Ask for something, and fail if the hall refuses. */
  request(request: Request): Promise<unknown> {
    return this.#channel.request(request);
  }

  /** Ask for something, and tell the player if the hall refuses. */
  send(request: Request): void {
    holdControl(this.request(request)).catch(toastFailure);
  }

  act = async (action: string): Promise<void> => {
    const decision = this.hand?.decision ?? null;
    if (decision === null || this.busy) return;
    this.#acting = true;
    try {
      await painted(); // or a quick answer would redraw the whole table before the tap has shown
      const hinted = lastHint.value === `${this.id} ${decision}`;
      await this.request({ type: 'act', decision, action, hinted });
    } catch (failure) {
      if (!(failure instanceof Refused && failure.problem.code === LATE)) toastFailure(failure);
    } finally {
      this.#acting = false;
    }
  };

  noteHint(): void {
    lastHint.value = `${this.id} ${this.hand?.decision}`;
  }

  explain = (action: string): Promise<Problem | null> =>
    this.request({ type: 'explain', action }).then(
      () => null,
      (failure) => (failure instanceof Refused ? failure.problem : null),
    );

  playAgain(): void {
    const { room, seat } = this.place as RoomFrame;
    const body = { game: room.options.game };
    // A quick match does not keep the seat of one who takes long to decide.
    if (seat === null) return void goToTable(api.POST('/api/tables/quick', { body }));
    this.#playingAgain = true;
    this.finished = null;
    this.send({ type: 'ready', ready: true });
  }

  /** True once for each match that this page saw under way, and so not after a reload. */
  takeFreshEnd(): boolean {
    const fresh = this.#freshEnd;
    this.#freshEnd = false;
    return fresh;
  }

  close(): void {
    clearTimeout(this.#bankTimer);
    this.talk.close();
    this.#channel.close();
  }

  #hear(news: News): void {
    if (news.type === 'room') this.#hearRoom(news);
    else if (news.type === 'hand') this.#hearHand(news);
    else if (news.type === 'calls' || news.type === 'circle_call') hearCall(news);
    else if (news.type === 'closed') this.closed = news.problem;
    else if (this.place) this.talk.hear(news, this.place);
  }

  #hearRoom(frame: RoomFrame): void {
    const { room, starts_in } = frame;
    if (room.voided && !this.place?.room.voided) toast(t('table.voided'));
    const wasAdvised = this.place?.room.advice;
    this.#listen();
    this.#noteFinishedMatch(frame);
    this.place = frame;
    this.startsAt = starts_in === null ? null : performance.now() + starts_in * 1000;
    if (!this.duplicate) this.#contribute(frame);
    if (room.advice !== wasAdvised) void this.#fetchAdvice();
    this.#noteFinishedHand();
  }

  /** Once for each connection. */
  #listen(): void {
    if (this.#listeningSince === this.#channel.drops) return;
    this.#listeningSince = this.#channel.drops;
    for (const type of ['listen', 'hear'] as const) this.request({ type }).catch(() => {});
  }

  #noteFinishedMatch(frame: RoomFrame): void {
    const { room, seat, entrants } = frame;
    if (underWay(room)) {
      this.#playingAgain = false;
      this.#freshEnd = true;
      if (seat !== null || room.kind !== 'quick') this.finished = null;
    } else if (!room.contest && (this.#playingAgain || ourselves(frame)?.ready)) {
      this.#playingAgain = true;
      this.finished = null;
    } else if (room.phase === 'finished' || entrants.length) {
      this.finished = frame;
    }
  }

  #hearHand(frame: HandFrame): void {
    this.hand = withHistory(frame, this.hand);
    this.#runClock(countdowns(frame.clock, performance.now()));
    void this.#fetchAdvice();
    if (!this.duplicate) this.#dealWatcher.seeHand(this.hand, this.#channel.drops);
    this.#noteFinishedHand();
  }

  #runClock([now, ...later]: Clock[]): void {
    clearTimeout(this.#bankTimer);
    this.clock = now ?? null;
    if (!later.length) return;
    this.#bankTimer = setTimeout(() => this.#runClock(later), now.deadline - performance.now());
  }

  /** Once for each wait, and again where the hall may have lost it by loading the table anew. */
  #contribute({ room: { commitment, phase, stalled }, seat }: RoomFrame): void {
    const link = this.#channel.drops;
    const wait = [commitment, phase, stalled, link, seat === null].join();
    if (wait === this.#contributedTo) return;
    this.#contributedTo = wait;
    if (!commitment) return;
    this.#dealWatcher.seeCommitment(commitment, link);
    if (seat === null) return;
    const randomness = randomnessFor(commitment);
    this.request({ type: 'contribute', commitment, randomness }).catch(() => {});
  }

  #noteFinishedHand(): void {
    const { hand, place } = this;
    const id = hand?.view.scores && place && resultOf(place.room, hand)?.id;
    if (id && !this.duplicate) this.#dealWatcher.seeResult(id);
  }

  async #fetchAdvice(): Promise<void> {
    if (!this.#advised || aidsFit(this.#advice, this.hand)) return;
    const reply = await this.#channel.request({ type: 'aids' }).catch(() => null);
    if (reply?.type === 'aids' && aidsFit(reply, this.hand)) this.#advice = reply;
  }
}
