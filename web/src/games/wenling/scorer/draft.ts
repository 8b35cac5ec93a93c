/** A finished Wenling table while it is being entered. */
import type { HouseRules } from '$games/board';
import { api, ask } from '$lib/api';
import type { WenlingBill, WenlingFacts, WenlingSeatBill, WenlingWin } from '$lib/api/schema';
import { among, type Fields } from '$lib/scorer/fields';
import { SEATS } from '$lib/scorer/seats';
import {
  emptyHolding,
  FULL_HAND,
  readHolding,
  reported,
  sizeOf,
  TILES,
  tilesOf,
  writeHolding,
  type Holding,
  type MeldShape,
} from './tiles/holding';

export const HOWS: WenlingWin['how'][] = [
  'discard',
  'self-draw',
  'after kong',
  'robbed kong',
  'tuitu',
  'tianhu',
  'dihu',
];
export const STEPS = ['indicator', 'win', 'tiles', 'bill'] as const;
export type Step = (typeof STEPS)[number];

/** A hand as a pad records it: won, or drawn. */
export type Facts = WenlingFacts | { dealer: number; drawn: true };

export interface Draft {
  step: Step;
  indicator: string | null;
  dealer: number | null;
  winner: number | null;
  how: WenlingWin['how'];
  giver: number | null;
  late: boolean;
  tile: string | null;
  seats: Holding[];
}

export const needsGiver = ({ how }: Draft) => how === 'discard' || how === 'robbed kong';

/** Whether the winner's hand is entered whole, with its winning tile. */
export const needsShape = ({ how, winner, seats }: Draft) =>
  how !== 'tuitu' && winner !== null && seats[winner].total === null;

/** The first step that still lacks something. */
export function furthestStep(draft: Draft): Step {
  const { indicator, dealer, winner, giver, tile, seats } = draft;
  if (!indicator) return 'indicator';
  if (dealer === null || winner === null || (needsGiver(draft) && giver === null)) return 'win';
  const lacksTiles = needsShape(draft) && (!tile || sizeOf(seats[winner]) < FULL_HAND - 1);
  return lacksTiles ? 'tiles' : 'bill';
}

export function usedTiles({ indicator, tile, seats }: Draft): string[] {
  return [indicator ?? '', tile ?? '', ...seats.flatMap(tilesOf)];
}

/** The table as the hall reads it, once there is enough to score. */
export function factsOf(draft: Draft): WenlingFacts | null {
  const { indicator, dealer, winner, how, giver, late } = draft;
  if (!indicator || dealer === null || winner === null) return null;
  if (furthestStep(draft) !== 'bill') return null;
  const tile = needsShape(draft) ? draft.tile : null;
  return {
    indicator,
    dealer,
    win: { seat: winner, how, tile, from: giver, late: late && needsGiver(draft) },
    seats: draft.seats.map((holding) =>
      holding.total === null ? { ...reported(holding), partial: true } : { total: holding.total },
    ),
  };
}

export const score = (facts: WenlingFacts, rules: HouseRules) =>
  ask(api.POST('/api/wenling/score', { body: { ...facts, rules } }));

export function reseat(draft: Draft, places: readonly number[]): Draft {
  const moved = (seat: number | null) => (seat === null ? null : places[seat]);
  return {
    ...draft,
    dealer: moved(draft.dealer),
    winner: moved(draft.winner),
    giver: moved(draft.giver),
    seats: SEATS.map((seat) => draft.seats[places.indexOf(seat)]),
  };
}

export function draftFields({ seats, ...others }: Draft): Fields {
  const holdings = seats.map((holding, seat) => [`seat${seat}`, writeHolding(holding)]);
  return { ...others, ...Object.fromEntries(holdings) };
}

export function readDraft(fields: Record<string, string>): Draft {
  const draft: Draft = {
    step: among(STEPS, fields.step) ?? 'indicator',
    indicator: among(TILES, fields.indicator),
    dealer: among(SEATS, fields.dealer),
    winner: among(SEATS, fields.winner),
    how: among(HOWS, fields.how) ?? 'discard',
    giver: among(SEATS, fields.giver),
    late: fields.late === 'true',
    tile: among(TILES, fields.tile),
    seats: SEATS.map((seat) => readHolding(fields[`seat${seat}`])),
  };
  const furthest = furthestStep(draft);
  return STEPS.indexOf(draft.step) > STEPS.indexOf(furthest) ? { ...draft, step: furthest } : draft;
}

/** The draft that a bill came from, for correcting it. */
export function draftOf({ indicator, dealer, win, seats }: WenlingBill): Draft {
  return {
    step: 'win',
    indicator,
    dealer,
    winner: win?.seat ?? null,
    how: win?.how ?? 'discard',
    giver: win?.giver ?? null,
    late: win?.liable ?? false,
    tile: win?.tile ?? null,
    seats: seats.map(holdingOf),
  };
}

function holdingOf({ groups, loose, aside, stated, total }: WenlingSeatBill): Holding {
  if (stated) return { ...emptyHolding(), total };
  const concealed = groups.filter(({ declared }) => !declared).flatMap(({ tiles }) => tiles);
  return {
    hand: [...concealed, ...loose].filter(({ winning }) => !winning).map(({ tile }) => tile),
    melds: groups
      .filter(({ declared }) => declared)
      .map(({ shape, tiles }) => ({ shape: shape as MeldShape, tile: tiles[0].tile })),
    aside: [...aside],
    total: null,
  };
}
