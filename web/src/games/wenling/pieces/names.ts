/** Tiles in the reader's language, and in notation. */
import { t } from '$lib/i18n';

export function tileName(tile: string | null, wild = false): string {
  const name = t(`wenling.tiles.${tile ?? 'back'}`);
  return wild ? t('wenling.wild_tile', { tile: name }) : name;
}

export const tileNames = (tiles: readonly string[]): string =>
  tiles.map((tile) => tileName(tile)).join(' ');

const HONOUR_LETTERS = ['E', 'S', 'W', 'N', null, 'G', 'R'];

/** The digit or letter for those who cannot read a tile's face. Flowers and 白 have no need of one. */
export function cornerOf([rank, suit]: string): string | null {
  if (suit === 'f') return null;
  return suit === 'z' ? HONOUR_LETTERS[+rank - 1] : rank;
}

/** The tiles that notation such as `123m55z` stands for. */
export function spell(notation: string): string[] {
  const runs = [...notation.matchAll(/(\d+)([mpszf])/g)];
  return runs.flatMap(([, ranks, suit]) => [...ranks].map((rank) => rank + suit));
}
