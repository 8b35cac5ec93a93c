import { expect, test } from 'vitest';
import { STACKED_COLUMNS } from '../table/layout';
import { spell } from '../pieces/names';
import { slotsOf } from './slots';

test.each([1, 2, 3])('%i melds each have three columns of the upper row', (melds) => {
  const slots = slotsOf(spell('123456789m12345p11z').slice(3 * melds), false, true);
  expect(slots.filter(({ row, column }) => row === 0 && column < 3 * melds)).toEqual([]);
});

test.each([2, 5, 8, 11, 14, 17])('%i tiles stand clear of each other in two rows', (count) => {
  const slots = slotsOf(spell('111222333444555m66m').slice(0, count), true, true);
  for (const slot of slots) {
    const near = slots.filter(
      ({ row, column }) => row === slot.row && Math.abs(column - slot.column) < 1,
    );
    expect(near).toEqual([slot]);
    expect(slot.column).toBeLessThanOrEqual(STACKED_COLUMNS - 1);
  }
});

test('a drawn tile keeps its key when it joins the hand', () => {
  const [, , , drawn] = slotsOf(spell('159m5m'), true, false);
  expect(slotsOf(spell('155m'), false, false)[2].key).toBe(drawn.key);
});
