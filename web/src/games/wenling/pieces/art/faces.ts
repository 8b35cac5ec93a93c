/** What is carved on each kind of tile. */
import { FLOWER_DRAWINGS } from './flowers';
import { glyph, line, type Layer } from './pen';
import { bamboos, dots } from './suits';

const NUMERALS = '一二三四伍六七八九';
const WINDS = '東南西北';
const FLOWERS = '春夏秋冬梅蘭竹菊';

function characters(rank: number): Layer[] {
  return [
    glyph('black', NUMERALS.charAt(rank - 1), 30, 21.5, 41, 33),
    glyph('red', '萬', 30, 56, 45, 39),
  ];
}

const WHITE_DRAGON = [
  line('blue', 3.2, 'M11 12H49V68H11Z'),
  line('blue', 1.5, 'M22 18H38L43 23V57L38 62H22L17 57V23Z'),
];

function honour(rank: number): Layer[] {
  if (rank === 5) return WHITE_DRAGON;
  if (rank === 6) return [glyph('green', '發', 30, 40, 52, 62)];
  if (rank === 7) return [glyph('red', '中', 30, 40, 58, 66)];
  return [glyph('black', WINDS.charAt(rank - 1), 30, 40, 48, 58)];
}

function flower(rank: number): Layer[] {
  const season = rank <= 4;
  return [
    ...(FLOWER_DRAWINGS[rank - 1] ?? []),
    glyph(season ? 'red' : 'blue', FLOWERS.charAt(rank - 1), 19, 18, 28),
    glyph(season ? 'blue' : 'red', String(season ? rank : rank - 4), 47, 14.5, 22),
  ];
}

const SUITS = { m: characters, p: dots, s: bamboos, z: honour, f: flower };
const drawn = new Map<string, Layer[]>();

/** The layers of a tile such as `5m`. */
export function face(tile: string): Layer[] {
  const layers = drawn.get(tile) ?? SUITS[tile[1] as keyof typeof SUITS](Number(tile[0]));
  drawn.set(tile, layers);
  return layers;
}

/** The gold 财 corner of a wild. */
export const WILD_CORNER: Layer[] = [
  { ...line('ivory', 1, 'M37 0H53Q60 0 60 7V24H46Q37 24 37 15Z'), fill: '#f0b92e' },
  glyph('bark', '财', 48.5, 11.5, 19),
];
