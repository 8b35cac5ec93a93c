/** Holding a finished hand's record against what this browser saw at the table. */
import { loadPart } from '$games/spec';
import type { HallRecord } from '$lib/api/schema';
import type { SeenDeal } from './dealLog';
import { commitmentTo, derive } from './shuffle';

export type Outcome = 'passed' | 'unknown' | 'failed';

export interface Findings {
  seal: Outcome;
  randomness: Outcome;
  shuffle: Outcome;
  pieces: Outcome;
}

/** `dropped`: this browser gave randomness, and the deal was made without it. */
export type Verdict = 'confirmed' | 'consistent' | 'dropped' | 'failed';

export type DealtHand = Omit<HallRecord, 'actions'>;

export async function checkDeal(record: DealtHand, seen?: SeenDeal) {
  const { game, fairness, players } = record;
  const dealing = await loadPart(game, 'dealing');
  const deal = derive(game, dealing, fairness);
  const truths = new Set(dealing.truths(deal));
  const sightings = seen?.sightings ?? [];
  const sealed = commitmentTo(fairness.secret);
  const included = seen !== undefined && fairness.contributions.includes(seen.randomness);

  const findings: Findings = {
    seal: outcome(
      [fairness, seen ?? fairness].every((e) => e.commitment === sealed),
      !!seen,
    ),
    // Randomness in a bot's name would let the host choose among deals after seeing the rest.
    randomness: outcome(
      players.every(({ level }, seat) => !level || !fairness.contributions[seat]),
      included,
    ),
    shuffle: outcome(same(deal, record.deal), true),
    pieces: outcome(
      sightings.every((sighting) => truths.has(sighting)),
      sightings.some((sighting) => sighting.startsWith('hand')),
    ),
  };
  return { findings, verdict: verdictOf(Object.values(findings), !!seen && !included) };
}

function outcome(sound: boolean, seen: boolean): Outcome {
  if (!sound) return 'failed';
  return seen ? 'passed' : 'unknown';
}

function verdictOf(outcomes: Outcome[], dropped: boolean): Verdict {
  if (outcomes.includes('failed')) return 'failed';
  if (dropped) return 'dropped';
  return outcomes.includes('unknown') ? 'consistent' : 'confirmed';
}

function same(ours: unknown, theirs: unknown): boolean {
  if (typeof ours !== 'object' || typeof theirs !== 'object' || !ours || !theirs) {
    return ours === theirs;
  }
  const keys = Object.keys({ ...ours, ...theirs }) as (keyof object)[];
  return keys.every((key) => same(ours[key], theirs[key]));
}
