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

/** Tiles keep to the right, where the drawn one stands apart, and each meld frees three columns. */
export function slotsOf(tiles: Tiles, lastApart: boolean, stacked: boolean): Slot[] {
  const hand = lastApart ? tiles.slice(0, -1) : tiles;
  const upper = stacked ? Math.max(0, hand.length - LOWER_ROW_ROOM) : 0;
  const columns = stacked ? STACKED_COLUMNS : ROW_COLUMNS;
  const rowEnd = columns - (stacked ? 1.5 : 1.35);
  return tiles.map((tile, index) => {
    const key = `${tile} ${tiles.slice(0, index).filter((other) => other === tile).length}`;
    const drawn = index === hand.length;
    const row = stacked && index >= upper ? 1 : 0;
    if (drawn) return { key, tile, drawn, row, column: columns - 1 };
    const [end, count] = index < upper ? [columns, upper] : [rowEnd, hand.length];
    return { key, tile, drawn, row, column: end - count + index };
  });
}
