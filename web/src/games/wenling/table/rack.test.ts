import type { WenlingMeld } from '$lib/api/schema';
import { expect, test } from 'vitest';
import { spell } from '../pieces/names';
import { pack } from './rack';

const kong: WenlingMeld = { kind: 'kong', tiles: spell('1111m'), source: 1, claimed: '1m' };
const tiles = { melds: Array<WenlingMeld>(5).fill(kong), aside: spell('12345678f') };

test('with room to spare every tile shows, at its largest', () => {
  expect(pack(tiles, { length: 900, depth: 120 }, 37)).toMatchObject({ size: 37, folded: 0 });
});

test.each([40, 80, 130, 170, 210])('a tray %i px deep shows or counts every tile', (depth) => {
  const { size, melds, aside, folded, ...packed } = pack(tiles, { length: 64, depth }, 22);
  expect(size).toBe(18);
  expect(packed.depth).toBeLessThanOrEqual(depth);
  expect(4 * melds.length + aside.length + folded).toBe(28);
  if (aside.length) expect(melds).toHaveLength(5);
});
