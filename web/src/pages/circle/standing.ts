import type { CircleTable, Options } from '$lib/api/schema';

/** A table as the page shows it. An empty one has no id until somebody sits down. */
export type Shown = Omit<CircleTable, 'id' | 'kind' | 'circle' | 'contest'> & { id?: string };

export const emptySeats = (table: Shown) => table.seats.filter((player) => !player).length;

/**
 * One table for each game comes first, so that no button moves as tables come and go: the user's
 * own, or else the fullest with an empty seat, or else a fresh one. The others follow.
 */
export function arrange(games: Options[], tables: CircleTable[], user: string) {
  const open: Shown[] = tables.filter(({ phase }) => phase !== 'finished');
  const first = games.map((options): Shown => {
    const alike = open.filter((table) => table.options.game === options.game);
    const [filling] = alike.filter(emptySeats).sort((a, b) => emptySeats(a) - emptySeats(b));
    const seats = [null, null, null, null];
    const fresh: Shown = { options, phase: 'waiting', seats, users: [], hands_played: 0 };
    return alike.find(({ users }) => users.includes(user)) ?? filling ?? fresh;
  });
  return { first, others: open.filter((table) => !first.includes(table)) };
}
