import { expect, test } from 'vitest';
import type { CircleTable, Options } from '$lib/api/schema';
import { arrange } from './standing';

const GAMES = [{ game: 'wenling' }, { game: 'doudizhu' }] as Options[];

/** Each letter of its id is a user who sits there. */
function table(id: string, phase = 'waiting') {
  const seats = [0, 1, 2, 3].map((seat) => (id[seat] ? { name: id[seat] } : null));
  return { id, phase, seats, users: [...id], options: GAMES[0] } as CircleTable;
}

function shown(user: string, ...tables: CircleTable[]) {
  const { first, others } = arrange(GAMES, tables, user);
  return [first, others].map((each) => each.map(({ id }) => id ?? 'fresh').join(' '));
}

test('a fresh table appears as each fills', () => {
  expect(shown('z', table('abc'))).toEqual(['abc fresh', '']);
  expect(shown('z', table('abcd', 'playing'))).toEqual(['fresh fresh', 'abcd']);
});

test("one's own table comes first, and otherwise the fullest", () => {
  expect(shown('a', table('a'), table('bcd'))).toEqual(['a fresh', 'bcd']);
  expect(shown('z', table('a'), table('bcd'))).toEqual(['bcd fresh', 'a']);
});

test('a finished match is not offered', () => {
  expect(shown('a', table('abc', 'finished'))).toEqual(['fresh fresh', '']);
});
