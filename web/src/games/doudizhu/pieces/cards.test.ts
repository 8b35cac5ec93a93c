import { expect, test } from 'vitest';
import { arrange, hold, pick, ranksOf, spell, type Held } from './cards';

const HAND = hold(spell('RK♠K♠K♥T♦4♣4♦'));
const written = (cards: readonly Held[] | null) => cards?.map(({ card }) => card).join('');

test('twins are told apart', () => {
  expect(HAND.slice(1, 3).map(({ id }) => id)).toEqual(['K♠0', 'K♠1']);
});

test('ranks are read from low to high, as the view lists its plays', () => {
  expect(ranksOf(spell('R2♠BA♥T♦3♣'))).toBe('3TA2BR');
});

test('sorting by count puts the largest groups first, and the higher of equal ones', () => {
  expect(written(arrange(HAND, 'count').flat())).toBe('K♠K♠K♥4♣4♦RT♦');
});

test('a hint takes the front cards of each column', () => {
  expect(written(pick(HAND, '4KK'))).toBe('4♦K♥K♠');
});

test('ranks that are not all there pick nothing', () => {
  expect(pick(HAND, '444')).toBeNull();
});
