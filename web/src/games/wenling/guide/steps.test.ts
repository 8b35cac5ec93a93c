import { expect, test } from 'vitest';
import { spell } from '../pieces/names';
import { standsAlone } from './steps';

test('a tile stands alone just when it shares no pung or chow with the other tile', () => {
  const kinds = spell('123456789m123456789p123456789s1234567z');
  const sets = kinds.flatMap((tile) => {
    const [rank, suit] = [Number(tile[0]), tile[1]];
    const chows = suit !== 'z' && rank <= 7 ? [`${rank}${rank + 1}${rank + 2}${suit}`] : [];
    return [`${rank}${rank}${tile}`, ...chows].map(spell);
  });
  for (const tile of kinds) {
    for (const other of kinds) {
      const share = sets.some((set) => set.includes(tile) && set.includes(other));
      expect(standsAlone(tile, [tile, other]), `${tile} ${other}`).toBe(!share);
    }
  }
});
