/** How the tiles that lie face up before a seat share their room. */
import type { WenlingMeld } from '$lib/api/schema';
import { depthOf, fit, showing, THICKNESS, TILE_HEIGHT, type Room } from './fit';
import { lengthOf } from './melds';

/** After each meld and each run of tiles, in widths of a tile. */
export const GAP = 0.38;
const SMALLEST_PX = 18;
/** An open hand reads best in one line, unless that shrinks its tiles to less than this share. */
const WORTH_ONE_LINE = 0.8;
/** A line takes a pung at the least. A kong in so short a line closes up. */
const SHORTEST_LINE = 2 + TILE_HEIGHT + THICKNESS;

/** In the order in which they lie; the last are the first to be folded away. */
export interface Rack {
  hand: readonly string[];
  drawn: readonly string[];
  melds: readonly WenlingMeld[];
  aside: readonly string[];
}

export interface Packed extends Rack {
  /** The width of a tile, and the depth that they all take, in pixels. */
  size: number;
  depth: number;
  /** How many tiles are left out. */
  folded: number;
}

/** The lengths of a run of tiles that, unlike a meld, may break across lines. */
const singles = (tiles: readonly string[]) => tiles.map((_, at) => (tiles[at + 1] ? 1 : 1 + GAP));

const countOf = ({ hand, drawn, melds, aside }: Rack): number =>
  melds.reduce(
    (sum, { kind }) => sum + (kind.endsWith('kong') ? 4 : 3),
    hand.length + drawn.length + aside.length,
  );

export function pack(tiles: Partial<Rack>, room: Room, largest: number): Packed {
  const { hand = [], drawn = [], melds = [], aside = [] } = tiles;
  const rest = [
    ...singles(drawn),
    ...melds.map((meld) => lengthOf(meld) + GAP),
    ...aside.map(() => 1),
  ];
  const pieces = [...singles(hand), ...rest];
  const most = Math.min(largest, room.length / SHORTEST_LINE);

  let size = fit(pieces, room, most, SMALLEST_PX);
  const unbroken = Math.floor(room.length / (hand.length + GAP + THICKNESS));
  if (unbroken > Math.max(SMALLEST_PX, size * WORTH_ONE_LINE)) size = Math.min(size, unbroken);

  const count = showing(pieces, room, size);
  let left = count;
  function take<Piece>(all: readonly Piece[]): Piece[] {
    const taken = all.slice(0, left);
    left -= taken.length;
    return taken;
  }
  const shown = { hand: take(hand), drawn: take(drawn), melds: take(melds), aside: take(aside) };
  const folded = countOf({ hand, drawn, melds, aside }) - countOf(shown);
  return { ...shown, size, folded, depth: folded ? room.depth : depthOf(pieces, room, size) };
}
