/** One seat's tiles as they are tapped in. The hall says what exists and what can be melded. */
import { spell } from '../../pieces/names';
import type { IndicatorMeaning } from '$lib/api/schema';
import { wholeNumber } from '$lib/scorer/fields';

export const TILES = spell('123456789m123456789p123456789s1234567z12345678f');
export const FULL_HAND = 17;

const MELD_SHAPES = ['chow', 'pung', 'kong', 'concealed kong'] as const;
export type MeldShape = (typeof MELD_SHAPES)[number];

/** What a tap on a tile adds. */
export type Mode = MeldShape | 'hand' | 'concealed pung';

export interface Meld {
  shape: MeldShape;
  /** The lowest. */
  tile: string;
}

export interface Holding {
  hand: string[];
  melds: Meld[];
  aside: string[];
  /** When given, it stands for the tiles. */
  total: number | null;
}

export const emptyHolding = (): Holding => ({ hand: [], melds: [], aside: [], total: null });

const isMeld = (mode: Mode): mode is MeldShape => MELD_SHAPES.includes(mode as MeldShape);

export function groupOf(mode: Mode, tile: string): string[] {
  if (mode === 'chow') return [0, 1, 2].map((step) => `${Number(tile[0]) + step}${tile[1]}`);
  return Array(mode === 'hand' ? 1 : mode.endsWith('kong') ? 4 : 3).fill(tile);
}

/** A kong counts as three. */
export const sizeOf = ({ hand, melds }: Holding) => hand.length + 3 * melds.length;

export const tilesOf = ({ hand, melds, aside }: Holding) => [
  ...hand,
  ...melds.flatMap(({ shape, tile }) => groupOf(shape, tile)),
  ...aside,
];

/** Wilds first, and then in the order of the suits. */
export function sorted(tiles: readonly string[], wilds: readonly string[]): string[] {
  const place = (tile: string) => (wilds.includes(tile) ? -1 : TILES.indexOf(tile));
  return [...tiles].sort((one, other) => place(one) - place(other));
}

/** Whether a tap can happen, given the tiles used elsewhere and the room left in the hand. */
export function canAdd(
  mode: Mode,
  tile: string,
  { bonus, chows, pungs, copies }: IndicatorMeaning,
  used: readonly string[],
  room: number,
): boolean {
  const aside = bonus.includes(tile);
  const group = aside ? [tile] : groupOf(mode, tile);
  const count = (kind: string) => [...used, ...group].filter((copy) => copy === kind).length;
  if (!group.every((kind) => count(kind) <= copies[kind])) return false;
  if (aside) return true;
  if (mode === 'hand') return room >= 1;
  return room >= 3 && (mode === 'chow' ? chows : pungs).includes(tile);
}

/** A bonus tile goes aside whatever the mode. */
export function add(holding: Holding, mode: Mode, tile: string, { bonus }: IndicatorMeaning) {
  holding.total = null;
  if (bonus.includes(tile)) holding.aside.push(tile);
  else if (isMeld(mode)) holding.melds.push({ shape: mode, tile });
  else holding.hand.push(...groupOf(mode, tile));
}

export const isArranged = ({ hand, aside }: Holding, { bonus }: IndicatorMeaning) =>
  !hand.some((tile) => bonus.includes(tile)) && aside.every((tile) => bonus.includes(tile));

/** Another indicator makes other tiles bonus, so tiles move between the hand and the side. */
export function arrange(holding: Holding, { bonus }: IndicatorMeaning) {
  const loose = [...holding.hand, ...holding.aside];
  holding.hand = loose.filter((tile) => !bonus.includes(tile));
  holding.aside = loose.filter((tile) => bonus.includes(tile));
}

/** In the form that the hall reads. */
export const reported = ({ hand, melds, aside }: Holding) => ({
  hand: hand.join(''),
  melds: melds.map(({ shape, tile }) => `${shape} ${groupOf(shape, tile).join('')}`),
  aside: aside.join(''),
});

const wordOf = (shape: MeldShape) => shape.split(' ')[0];

/** Such as `1m2m_pung7z-chow6p_1f`, for an address. */
export function writeHolding({ hand, melds, aside, total }: Holding): string {
  const words = melds.map(({ shape, tile }) => wordOf(shape) + tile);
  return [hand.join(''), words.join('-'), aside.join(''), total].join('_').replace(/_+$/, '');
}

/** What makes no sense in the text is left out. */
export function readHolding(text = ''): Holding {
  const [hand = '', words = '', aside = '', total] = text.slice(0, 300).split('_');
  const tiles = (notation: string) => spell(notation).filter((tile) => TILES.includes(tile));
  const melds = words.split('-').flatMap((word) => {
    const shape = MELD_SHAPES.find((each) => word.startsWith(wordOf(each)));
    const [tile] = tiles(word);
    const exists = shape && tile && groupOf(shape, tile).every((kind) => TILES.includes(kind));
    return exists ? [{ shape, tile }] : [];
  });
  return { hand: tiles(hand), melds, aside: tiles(aside), total: wholeNumber(total, 9999) };
}
