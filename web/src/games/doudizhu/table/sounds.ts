/** How the table sounds, and which moves are stamped on it. */
import type { DoudizhuMove } from '$lib/api/schema';
import { sound, type Effect } from '$table/sound';
import { callOut } from '$table/voices';
import { moveCall } from '../pieces/names';

type Kind = DoudizhuMove['kind'];

export const STAMPS: Partial<Record<Kind, 'cinnabar' | 'gold' | 'ink'>> = {
  plane: 'ink',
  plane_wings: 'ink',
  bomb: 'cinnabar',
  four_jokers: 'cinnabar',
  tanda: 'gold',
  baodao_play: 'gold',
  baodao_collect: 'gold',
};

export const isBomb = ({ kind }: DoudizhuMove) => STAMPS[kind] === 'cinnabar';

/** The recordings that suit a move, the best first. */
const CUES: Partial<Record<Kind, string[]>> = {
  pass: ['pass'],
  bomb: ['bomb'],
  four_jokers: ['four_jokers', 'bomb'],
  baodao_play: ['baodao'],
  baodao_collect: ['baodao'],
};

function effectOf({ action, cards }: DoudizhuMove): Effect {
  if (action.startsWith('play')) return cards.length > 1 ? 'cards' : 'card';
  return action === 'pass' ? 'pass' : 'call';
}

export function voice(move: DoudizhuMove): void {
  sound(effectOf(move));
  callOut(move.seat, CUES[move.kind] ?? [], moveCall(move));
}
