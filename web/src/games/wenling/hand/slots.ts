/** Where each tile of the bottom seat's hand stands. */
import { ROW_COLUMNS, STACKED_COLUMNS } from '../table/layout';

export interface Slot {
  /** It stays with the tile while the hand changes, so the tile slides to its new place. */
  key: string;
  /** Null for a hidden tile. */
  tile: string | null;
  drawn: boolean;
  column: number;
  row: number;
}

type Tiles = readonly (string | null)[];

const LOWER_ROW_ROOM = STACKED_COLUMNS - 2;

/** Whether a hand of so many tiles, a drawn one or not among them, needs only the lower row. */
export const takesOneRow = (count: number): boolean => count <= LOWER_ROW_ROOM + 1;

/** How many tiles go in the upper row: about half, and whole suits if both rows have room. */
function upperRow(hand: Tiles): number {
  if (takesOneRow(hand.length)) return 0;
  const splitsSuit = (at: number) => hand[at - 1]?.[1] === hand[at]?.[1];
  const cost = (at: number) => Math.abs(at - hand.length / 2 - 0.1) + (splitsSuit(at) ? 2.5 : 0);
  const splits = Array.from({ length: STACKED_COLUMNS }, (_, index) => index + 1);
  return splits
    .filter((at) => hand.length - at <= LOWER_ROW_ROOM)
    .sort((a, b) => cost(a) - cost(b))[0];
}

/** The drawn tile always has the same place, at the right end and apart from the rest. */
export function slotsOf(tiles: Tiles, lastApart: boolean, stacked: boolean): Slot[] {
  const hand = lastApart ? tiles.slice(0, -1) : tiles;
  const upper = stacked ? upperRow(hand) : 0;
  const longest = Math.max(upper, hand.length - upper);
  const start = stacked
    ? Math.max(0, LOWER_ROW_ROOM + 0.5 - longest)
    : Math.floor(ROW_COLUMNS) - 1 - hand.length;
  return tiles.map((tile, index) => {
    const key = `${tile} ${tiles.slice(0, index).filter((other) => other === tile).length}`;
    const drawn = index === hand.length;
    const row = stacked && index >= upper ? 1 : 0;
    const last = (stacked ? STACKED_COLUMNS : ROW_COLUMNS) - 1;
    return { key, tile, drawn, row, column: drawn ? last : start + index - row * upper };
  });
}
