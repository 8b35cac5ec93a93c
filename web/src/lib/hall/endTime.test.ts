import { expect, test } from 'vitest';
import { clockTime, nextTime } from './endTime';

const EVENING = new Date(2027, 0, 31, 21, 15, 30);

test.each([
  ['22:30', new Date(2027, 0, 31, 22, 30)],
  ['00:30', new Date(2027, 1, 1, 0, 30)],
  ['21:15', new Date(2027, 1, 1, 21, 15)],
])('%s is the next time that the clock shows it', (time, moment) => {
  expect(nextTime(time, EVENING)).toBe(moment.getTime() / 1000);
  expect(clockTime(nextTime(time, EVENING))).toBe(time);
});
