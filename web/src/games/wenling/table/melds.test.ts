import type { WenlingMeld } from '$lib/api/schema';
import { expect, test } from 'vitest';
import { lay } from './melds';

/** Seat 1's meld, with a sideways tile in brackets. */
function laid(kind: WenlingMeld['kind'], tiles: string[], source: number | null, claimed?: string) {
  return lay({ kind, tiles, source, claimed: claimed ?? null }, 1)
    .map(({ tile, sideways }) => (sideways ? `[${tile}]` : (tile ?? 'back')))
    .join(' ');
}

test('a claimed tile lies sideways, toward the seat that gave it', () => {
  const pung = ['5m', '5m', '5m'];
  expect(laid('pung', pung, 0, '5m')).toBe('[5m] 5m 5m');
  expect(laid('pung', pung, 3, '5m')).toBe('5m [5m] 5m');
  expect(laid('kong', [...pung, '5m'], 2, '5m')).toBe('5m 5m 5m [5m]');
  expect(laid('chow', ['3s', '4s', '5s'], 0, '4s')).toBe('[4s] 3s 5s');
});

test('a concealed kong shows its kind only to those who know it', () => {
  expect(laid('concealed kong', ['1z', '1z', '1z', '1z'], null)).toBe('back 1z 1z back');
  expect(laid('concealed kong', [], null)).toBe('back back back back');
});
