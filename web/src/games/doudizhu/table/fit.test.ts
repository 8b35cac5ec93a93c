import { expect, test } from 'vitest';
import { fan, nearest, pile, stack, swept, type Layout, type Room } from './fit';

const COUNTS = Array.from({ length: 33 }, (_, index) => index + 1);
const PHONE = { width: 348, height: 178 };

function expectInside({ width, height }: Layout, room: Room) {
  expect(width).toBeLessThanOrEqual(room.width + 0.01);
  expect(height).toBeLessThanOrEqual(room.height + 0.01);
}

test.each([
  { width: 1216, height: 166 },
  { width: 820, height: 98 },
])('a fan of any size fits $width × $height with every index showing', (room) => {
  for (const count of COUNTS) {
    const layout = fan(count, room, 25);
    expectInside(layout, room);
    expect(layout.slots[0].width / layout.size).toBeGreaterThan(0.31);
  }
});

test.each([[[2, 2, 8, 7, 7, 7]], [[1, 1, 8, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1]], [[1]]])(
  'columns of %j fit the smallest phone',
  (counts) => {
    expectInside(stack(counts, PHONE), PHONE);
  },
);

test.each([
  { width: 320, height: 160 },
  { width: 312, height: 52 },
])('any play fits $width × $height, and can be read', (room) => {
  for (const count of COUNTS) {
    const layout = pile(count, room, 84) as Layout;
    expectInside(layout, room);
    expect(layout.size).toBeGreaterThanOrEqual(36);
  }
});

test('a pile gives up its pictures, and then its cards, before its indices become too small', () => {
  expect(pile(5, { width: 168, height: 80 }, 48)?.slim).toBe(false);
  expect(pile(10, { width: 168, height: 44 }, 48)?.slim).toBe(true);
  expect(pile(33, { width: 168, height: 44 }, 48)).toBeNull();
});

test('a finger that strays above the fan still points at the card below it', () => {
  const { slots } = fan(25, { width: 820, height: 98 }, 25);
  expect(nearest(slots, slots[7].x + 5, -60)).toBe(7);
});

test('a sweep along the foot of the columns takes one card of each', () => {
  const { slots } = stack([2, 1, 3], PHONE);
  expect(swept(slots, 1, 5)).toEqual([1, 2, 5]);
});

test('a sweep up a column takes that rank alone', () => {
  const { slots } = stack([2, 1, 3], PHONE);
  expect(swept(slots, 5, 3)).toEqual([3, 4, 5]);
});
