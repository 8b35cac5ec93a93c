import { expect, test } from 'vitest';
import { editOf, rebased } from './edits';

const seen = {
  game: 'doudizhu',
  names: ['甲', '乙', '丙', '丁'],
  stake: 1,
  first_dealer: 0,
  rules: { huangfan: false, big_bombs_double: false },
  seating: [0, 1, 2, 3],
};
const form = { ...seen, names: ['甲', '戊', '丙', '丁'], rules: { ...seen.rules, huangfan: true } };

test('an edit names only what changed, and what goes to all hands', () => {
  expect(editOf(seen, form, ['stake'])).toEqual({
    old: { names: { 1: '乙' }, rules: { huangfan: false }, stake: 1 },
    new: { names: { 1: '戊' }, rules: { huangfan: true }, stake: 1 },
    all_hands: ['stake'],
  });
});

test('after a conflict the form has the other editor’s changes, and the rest of its own', () => {
  const latest = { ...seen, stake: 5, names: ['己', '乙', '丙', '丁'] };
  expect(rebased(seen, { ...form, stake: 2 }, latest)).toEqual({
    ...form,
    stake: 5,
    names: ['己', '戊', '丙', '丁'],
  });
});
