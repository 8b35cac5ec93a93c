import type { DoudizhuMove, DoudizhuView } from '$lib/api/schema';

export const isPlay = ({ action }: DoudizhuMove) => action.startsWith('play');

/** The play that lies in the middle: the one to beat, or the one that ended the hand. */
export function leadOf({ phase, to_beat, history }: DoudizhuView): DoudizhuMove | null {
  const last = history[history.length - 1];
  return phase === 'over' && last && isPlay(last) ? last : to_beat;
}
