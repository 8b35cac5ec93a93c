import type { Calls, CircleCall } from '$lib/api/schema';

/** The tables that wait for this visitor. Each page has one socket, which also says that they are in the hall. */
export const calls = $state({
  tables: [] as string[],
  /** The latest call from a circle's table that is short of players. */
  fromCircle: null as CircleCall | null,
  /** While a table's page is open, its socket brings the calls. */
  atTable: false,
});

export function hearCall(frame: Calls | CircleCall): void {
  if (frame.type === 'calls') calls.tables = frame.tables;
  else calls.fromCircle = frame;
}
