/** How large tiles can be in an area. Lengths other than an area's are in widths of a tile. */
import type { Place } from '$table/places';
import type { Area } from './layout';

export const TILE_HEIGHT = 4 / 3;
export const THICKNESS = 0.22;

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

/** How deep the pieces lie once they have wrapped. One that is too long has a line to itself. */
export function depthOf(pieces: readonly number[], room: Room, size: number): number {
  const length = lineLength(room, size);
  let [lines, used] = [0, Infinity];
  for (const piece of pieces) {
    if (used + piece > length) [lines, used] = [lines + 1, 0];
    used += piece;
  }
  return (lines * TILE_HEIGHT + THICKNESS) * size;
}

/** The widest tile, in whole pixels, at which the pieces wrap within the room; else the smallest. */
export function fit(pieces: readonly number[], room: Room, largest: number, smallest: number) {
  const least = Math.min(smallest, room.depth / (TILE_HEIGHT + THICKNESS));
  let size = Math.floor(largest);
  while (size > least && depthOf(pieces, room, size) > room.depth) size--;
  return size;
}

/** How many of the pieces show. If not all do, they leave a tile's room to say so. */
export function showing(pieces: readonly number[], room: Room, size: number): number {
  if (depthOf(pieces, room, size) <= room.depth) return pieces.length;
  let count = pieces.length - 1;
  while (count > 0 && depthOf([...pieces.slice(0, count), 1], room, size) > room.depth) count--;
  return count;
}
