import { expect, test } from 'vitest';
import { standingOrder } from './actions';

test('no-claims passes a claim, but never a win', () => {
  const orders = { autoWin: false, noClaims: true };
  expect(standingOrder(['pung 5m', 'pass'], orders)).toBe('pass');
  expect(standingOrder(['win', 'pung 5m', 'pass'], orders)).toBeNull();
  expect(standingOrder(['kong 5m', 'discard 5m'], orders)).toBeNull();
});

test('auto-win takes a win, and nothing else', () => {
  const orders = { autoWin: true, noClaims: false };
  expect(standingOrder(['win', 'discard 5m'], orders)).toBe('win');
  expect(standingOrder(['pung 5m', 'pass'], orders)).toBeNull();
});
