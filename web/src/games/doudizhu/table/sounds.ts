/** How the table sounds, and which moves are stamped on it. */
import type { DoudizhuMove } from '$lib/api/schema';
import { sound, speak, type Effect } from '$table/sound';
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

function effectOf(move: DoudizhuMove): Effect {
  if (isBomb(move)) return 'bomb';
  if (move.action === 'pass') return 'pass';
  return move.action.startsWith('play') ? 'card' : 'call';
}

export function voice(move: DoudizhuMove): void {
  sound(effectOf(move));
  speak(moveCall(move));
}
