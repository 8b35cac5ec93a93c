import { expect, test } from 'vitest';
import { canAdd, emptyHolding, readHolding, TILES, writeHolding, type Mode } from './holding';

const MEANING = {
  indicator: '5s',
  wilds: ['5s'],
  bonus: ['5z', '1f'],
  chows: ['7m'],
  pungs: ['1m'],
  copies: Object.fromEntries(TILES.map((tile) => [tile, tile === '1f' ? 1 : 4])),
};

test.each<[Mode, string, string[], number, boolean]>([
  ['hand', '1m', ['1m', '1m', '1m'], 1, true],
  ['hand', '1m', [], 0, false],
  ['pung', '1m', ['1m', '1m'], 3, false],
  ['kong', '1m', [], 3, true],
  ['chow', '7m', [], 3, true],
  ['chow', '8m', [], 3, false],
  ['chow', '1z', [], 3, false],
  ['chow', '3s', [], 3, false],
  ['kong', '5z', ['5z'], 0, true],
  ['hand', '1f', ['1f'], 9, false],
])('%s %s with %j used and room for %i: %s', (mode, tile, used, room, expected) => {
  expect(canAdd(mode, tile, MEANING, used, room)).toBe(expected);
});

test('a holding comes back from its address', () => {
  const text = '1m2m_concealed7z-chow6p_1f_30';
  expect(writeHolding(readHolding(text))).toBe(text);
});

test('what makes no sense in an address is left out', () => {
  expect(readHolding('0m9z<b>_chow9m-pung_9f_1e9')).toEqual(emptyHolding());
});
