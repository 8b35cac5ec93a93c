import { describe, expect, test } from 'vitest';
import type { AidsFrame, HandFrame } from '$lib/api/schema';
import { aidsFit, countdowns, withHistory } from './frames';

function hand(history: string[], history_from = 0, decision: number | null = null): HandFrame {
  return { serial: 1, view: { history }, history_from, decision } as unknown as HandFrame;
}

describe('history', () => {
  test('grows by what each frame adds', () => {
    expect(withHistory(hand(['c'], 2), hand(['a', 'b'])).view.history).toEqual(['a', 'b', 'c']);
  });

  test('starts again when the hall sends it whole', () => {
    expect(withHistory(hand(['x']), hand(['a', 'b'])).view.history).toEqual(['x']);
  });
});

describe('aids', () => {
  const aids = { serial: 1, history_length: 1, decision: 4 } as AidsFrame;

  test('fit the view that they were made from', () => {
    expect(aidsFit(aids, hand(['a'], 0, 4))).toBe(true);
  });

  test('do not fit after a move, a decision or a deal', () => {
    expect(aidsFit(aids, hand(['a', 'b'], 0, 4))).toBe(false);
    expect(aidsFit(aids, hand(['a'], 0, null))).toBe(false);
    expect(aidsFit(aids, { ...hand(['a'], 0, 4), serial: 2 })).toBe(false);
  });
});

describe('a clock', () => {
  test("runs down the move's time, and then the bank", () => {
    expect(countdowns({ seat: 2, seconds: 15, remaining: 10, bank: 30 }, 1000)).toEqual([
      { seat: 2, deadline: 11_000, duration: 15_000 },
      { seat: 2, deadline: 41_000, duration: 30_000 },
    ]);
  });

  test('that arrives in the bank shows only that', () => {
    expect(countdowns({ seat: 2, seconds: 15, remaining: 0, bank: 8 }, 0)).toEqual([
      { seat: 2, deadline: 8000, duration: 8000 },
    ]);
  });

  test('is absent at a table without one', () => {
    expect(countdowns(null, 0)).toEqual([]);
  });
});
