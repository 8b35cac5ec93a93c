/** Where each tile of the bottom seat's hand stands. */
import { ROW_COLUMNS, STACKED_COLUMNS } from '../layout';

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

/** How many tiles go in the upper row: about half, and whole suits if both rows have room. */
function upperRow(hand: Tiles): number {
  const lowerRoom = STACKED_COLUMNS - 2;
  if (hand.length <= lowerRoom) return 0;
  const splitsSuit = (at: number) => hand[at - 1]?.[1] === hand[at]?.[1];
  const cost = (at: number) => Math.abs(at - hand.length / 2 - 0.1) + (splitsSuit(at) ? 2.5 : 0);
  const splits = Array.from({ length: STACKED_COLUMNS }, (_, index) => index + 1);
  return splits.filter((at) => hand.length - at <= lowerRoom).sort((a, b) => cost(a) - cost(b))[0];
}

/** The drawn tile always has the same place, at the right end and apart from the rest. */
export function slotsOf(tiles: Tiles, lastApart: boolean, stacked: boolean): Slot[] {
  const hand = lastApart ? tiles.slice(0, -1) : tiles;
  const upper = stacked ? upperRow(hand) : 0;
  const start = stacked ? 0 : Math.floor(ROW_COLUMNS) - 1 - hand.length;
  return tiles.map((tile, index) => {
    const key = `${tile} ${tiles.slice(0, index).filter((other) => other === tile).length}`;
    const drawn = index === hand.length;
    const row = stacked && index >= upper ? 1 : 0;
    const last = (stacked ? STACKED_COLUMNS : ROW_COLUMNS) - 1;
    return { key, tile, drawn, row, column: drawn ? last : start + index - row * upper };
  });
}
