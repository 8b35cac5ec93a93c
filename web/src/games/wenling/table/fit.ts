/** How large tiles can be in an area. Lengths other than an area's are in widths of a tile. */
import type { Place } from '$table/places';
import type { Area } from './layout';

export const TILE_HEIGHT = 4 / 3;
const THICKNESS = 0.22;
const SMALLEST_PX = 6;

export interface Room {
  /** Along the seat's edge of the table. */
  length: number;
  depth: number;
}

export function roomOf({ left, top, right, bottom }: Area, place: Place): Room {
  const [width, height] = [right - left, bottom - top];
  const turned = place === 'left' || place === 'right';
  return turned ? { length: height, depth: width } : { length: width, depth: height };
}

export const joined = (a: Area, b: Area): Area => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** How many tiles of this size a line takes. */
export const lineLength = (room: Room, size: number): number => room.length / size - THICKNESS;

function linesFor(pieces: readonly number[], length: number): number {
  let [lines, used] = [1, 0];
  for (const piece of pieces) {
    if (piece > length) return Infinity;
    if (used + piece > length) [lines, used] = [lines + 1, 0];
    used += piece;
  }
  return lines;
}

/** The widest tile, in whole pixels up to `largest`, at which the pieces wrap within the room. */
export function fit(pieces: readonly number[], room: Room, largest: number): number {
  let size = Math.floor(largest);
  const depth = () => (linesFor(pieces, lineLength(room, size)) * TILE_HEIGHT + THICKNESS) * size;
  while (size > SMALLEST_PX && depth() > room.depth) size--;
  return size;
}
