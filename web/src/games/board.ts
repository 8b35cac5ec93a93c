/** What the table page and a replay hand to the components in `games/<name>/`. */
import type { Problem } from '$lib/i18n';
import type { CountUp } from '$table/moments/counting.svelte';

export type Setting = boolean | number | string;
export type HouseRules = Record<string, Setting>;

/** The part of a view that is the same in every game. */
export interface AnyView {
  game: string;
  seat: number | null;
  turn: number | null;
  legal_actions: string[];
  history: unknown[];
  scores: number[] | null;
}

export interface Player {
  /** Ready to show; a bot's is in the reader's language. */
  name: string;
  face: string | null;
  /** The running total of the match. */
  total: number;
  /** The bot's level, or null for a person. */
  bot: string | null;
  away: boolean;
  autopilot: boolean;
}

export interface Clock {
  /** Whose time is running; null while claims are open, when nobody may know who is asked. */
  seat: number | null;
  /** When it runs out, on the scale of `performance.now()`. */
  deadline: number;
  /** The full length of this countdown, in milliseconds. */
  duration: number;
}

export interface Controls<Aids = unknown> {
  /** Answer the open decision. The page reports a refusal. */
  act(action: string): void;
  /** A hint or a standing order has answered the open decision, so it counts for no grade. */
  noteHint(): void;
  /** Why the server would refuse this action, or null if it would not. */
  explain(action: string): Promise<Problem | null>;
  /** The aids for the view on the screen; null while the expert is ranking its hints. */
  readonly aids: Aids | null;
  /** False in a contest that allows none. They then stay null, and nothing offers them. */
  readonly aided: boolean;
  /** True where the decision is the whole point, so that no standing order may take it. */
  readonly deliberate?: boolean;
  /** True while an action is on its way, or the connection is down. */
  readonly busy: boolean;
}

interface HandProps<View> {
  /** With its whole history. It is replaced on every change, never altered. */
  view: View;
  /** The seat that is drawn at the bottom. */
  bottom: number;
  /** By seat. */
  players: Player[];
  /** What the view's scores are multiplied by. */
  stake: number;
}

/** `Bill.svelte`: the body of the settlement dialog, on paper. */
export interface BillProps<View = AnyView> extends HandProps<View> {
  /** Given when the hand has just ended, and its lines are to appear one by one. */
  countUp?: CountUp;
}

/** `Moments.svelte` watches the history. Each hand mounts a new one. */
export type MomentsProps<View = AnyView> = Pick<HandProps<View>, 'view' | 'players'>;

/** `Board.svelte` fills its parent, over the page's felt. Each hand mounts a new one. */
export interface BoardProps<View = AnyView, Aids = unknown> extends HandProps<View> {
  clock: Clock | null;
  /** All four seats' views in an open replay. */
  revealed: View[] | null;
  /** Null for spectators and in replays. */
  controls: Controls<Aids> | null;
}

/** `Rules.svelte`: sections headed `h2`, on paper, in the rules page or a dialog at the table. */
export interface RulesProps {
  /** Every house rule's setting: a table's, or else the published ones. */
  rules: HouseRules;
}
