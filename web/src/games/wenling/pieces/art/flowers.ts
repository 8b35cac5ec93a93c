/** The drawings on the eight flowers, which leave the top of the face for a name and a number. */
import { BLADE, disc, DROP, fill, LEAF, line, PETAL, place, rosette, type Layer } from './pen';

const fan = (path: string, x: number, y: number, size: number, turns: number[]) =>
  turns.map((degrees) => place(path, x, y, size, degrees)).join('');

const blossom = (x: number, y: number, size: number) => rosette(PETAL, 5, x, y, size);

const PEACH = [
  line('bark', 2, 'M12 74Q22 68 30 52M20 68Q34 69 46 64'),
  fill('green', fan(LEAF, 24, 58, 20, [-95, -55]), fan(LEAF, 42, 65, 13, [55, 115])),
  fill('pink', blossom(34, 48, 15)),
  fill('ivory', rosette(DROP, 5, 34, 48, 7.5)),
  fill('amber', disc(34, 48, 2.6)),
];

const LOTUS = [
  line('blue', 1.2, 'M8 73Q13 70 18 73M42 73Q47 70 52 73'),
  line('green', 2, 'M30 58L30 74'),
  fill('green', 'M7 64Q17 57 28 65Q18 71 7 64Z', 'M53 64Q43 57 32 65Q42 71 53 64Z'),
  ...[[-70, 70], [-36, 36], [0]].map((turns) => ({
    ...line('ivory', 0.9, fan(LEAF, 30, 59, 26, turns)),
    fill: fill('pink').fill,
  })),
];

const MAPLE = [
  fill('amber', fan(LEAF, 30, 61, 17, [-108, 108])),
  fill('red', fan(LEAF, 30, 61, 23, [-72, 72]), fan(LEAF, 30, 61, 27, [-36, 0, 36])),
  line('ivory', 0.7, fan('M0 0L0 -1', 30, 61, 18, [-72, -36, 0, 36, 72])),
  line('bark', 1.8, 'M30 60Q30 69 35 74'),
];

const FROND = 'M0 0L0 -1M-0.2 -0.88L0 -0.7L0.2 -0.88M-0.22 -0.6L0 -0.42L0.22 -0.6';
const SNOW = [
  line('blue', 2, rosette(FROND, 6, 30, 54, 20)),
  fill('blue', disc(30, 54, 4.5)),
  fill('ivory', disc(30, 54, 2.2)),
];

const PLUM = [
  line('bark', 2.4, 'M9 73L21 65L27 52L42 44L51 35M21 65L34 67L46 64'),
  fill('red', blossom(20, 48, 10), blossom(41, 46, 8.5), blossom(40, 66, 8), disc(51, 35, 2.4)),
  fill('ivory', disc(20, 48, 2.4), disc(41, 46, 2), disc(40, 66, 2)),
];

const ORCHID = [
  fill(
    'green',
    'M28 74C24 56 16 48 6 52C16 43 29 54 31 74Z',
    'M29 74C34 58 44 52 55 60C45 47 29 55 27 74Z',
    'M29 74C21 65 14 63 8 68C14 59 25 63 31 74Z',
    'M30 74C37 67 43 66 50 71C44 62 34 65 28 74Z',
    'M28 74C28 58 24 44 18 35C28 43 32 58 31 74Z',
  ),
  line('green', 1.2, 'M30 70Q32 54 40 43'),
  fill('pink', fan(LEAF, 40, 43, 12, [-70, -10, 50, 115, 215])),
  fill('amber', disc(40, 43, 2)),
];

const BAMBOO = [
  line('green', 4.6, 'M21 73L21.6 64M22 58L22.8 50M23.3 44L24 37'),
  line('green', 1.2, 'M17 61L27 61M18.5 47L28 47M26 61L35 57M27 47L36 40M18 47L14 45'),
  fill(
    'green',
    fan(BLADE, 35, 57, 19, [80, 120, 160]),
    fan(BLADE, 36, 40, 18, [70, 108, 146]),
    fan(BLADE, 14, 45, 14, [-150, -25]),
  ),
];

const CHRYSANTHEMUM = [
  line('green', 1.8, 'M30 60L30 75'),
  fill('green', fan(LEAF, 30, 74, 22, [-72, 72])),
  fill('amber', rosette(DROP, 14, 30, 50, 17)),
  fill('red', rosette(DROP, 10, 30, 50, 9), disc(30, 50, 1.8)),
];

export const FLOWER_DRAWINGS: Layer[][] = [
  PEACH,
  LOTUS,
  MAPLE,
  SNOW,
  PLUM,
  ORCHID,
  BAMBOO,
  CHRYSANTHEMUM,
];
