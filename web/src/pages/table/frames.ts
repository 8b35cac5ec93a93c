/** Making sense of one frame in the light of those before it. */
import type { Clock } from '$games/board';
import type { AidsFrame, HandFrame } from '$lib/api/schema';

/** The frame with its view's whole history, of which the hall sent only the new end. */
export function withHistory(frame: HandFrame, before: HandFrame | null): HandFrame {
  const kept = before?.view.history.slice(0, frame.history_from) ?? [];
  const view = { ...frame.view, history: [...kept, ...frame.view.history] };
  return { ...frame, view: view as HandFrame['view'] };
}

export function aidsFit(aids: AidsFrame | null, hand: HandFrame | null): boolean {
  return (
    aids !== null &&
    aids.serial === hand?.serial &&
    aids.decision === hand.decision &&
    aids.history_length === hand.view.history.length
  );
}

/** The countdowns of a clock that arrived at `now`: the move's own time, and then the bank. */
export function countdowns(clock: HandFrame['clock'], now: number): Clock[] {
  if (!clock) return [];
  const { seat, seconds, remaining, bank } = clock;
  const move = { seat, deadline: now + remaining * 1000, duration: seconds * 1000 };
  const banked = { seat, deadline: move.deadline + bank * 1000, duration: bank * 1000 };
  if (!bank) return [move];
  return remaining > 0 ? [move, banked] : [banked];
}
