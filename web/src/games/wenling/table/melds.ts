/** How a meld lies on the table. */
import type { WenlingMeld } from '$lib/api/schema';
import { placeOf } from '$table/places';
import { TILE_HEIGHT } from './fit';

export interface LaidTile {
  /** Null lies face down. */
  tile: string | null;
  sideways: boolean;
}

const upright = (tile: string | null): LaidTile => ({ tile, sideways: false });

/** From the owner's left. The claimed tile lies sideways, on the side of the seat that gave it. */
export function lay({ tiles, source, claimed }: WenlingMeld, owner: number): LaidTile[] {
  if (source === null || claimed === null) {
    return [null, tiles[0] ?? null, tiles[0] ?? null, null].map(upright);
  }
  const own = tiles.filter((_, index) => index !== tiles.indexOf(claimed)).map(upright);
  const at = { left: 0, top: 1, right: own.length, bottom: 0 }[placeOf(source, owner)];
  return [...own.slice(0, at), { tile: claimed, sideways: true }, ...own.slice(at)];
}

/** In widths of a tile, for whoever owns it. */
export const lengthOf = (meld: WenlingMeld): number =>
  lay(meld, 0).reduce((sum, { sideways }) => sum + (sideways ? TILE_HEIGHT : 1), 0);
