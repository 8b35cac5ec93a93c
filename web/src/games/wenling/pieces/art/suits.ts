/** Dots and bamboos, in their traditional arrangements and colours. */
import { disc, DROP, fill, LEAF, line, place, rosette, type Ink, type Layer } from './pen';

type Spot = [x: number, y: number, degrees?: number];
type Arrangement = { size: number } & Partial<Record<Ink, Spot[]>>;

const SUIT_INKS = ['green', 'blue', 'red'] as const;

const grid = (xs: number[], ys: number[]) => ys.flatMap((y) => xs.map((x): Spot => [x, y]));
const at = (x: number, y: number, degrees = 0): Spot[] => [[x, y, degrees]];

const DOTS: Record<number, Arrangement> = {
  2: { size: 14, green: at(30, 23), blue: at(30, 57) },
  3: { size: 11, blue: at(16, 18), red: at(30, 40), green: at(44, 62) },
  4: { size: 11, blue: [...at(17, 23), ...at(43, 57)], green: [...at(43, 23), ...at(17, 57)] },
  5: {
    size: 10.2,
    blue: [...at(16, 19), ...at(44, 61)],
    green: [...at(44, 19), ...at(16, 61)],
    red: at(30, 40),
  },
  6: { size: 9.6, green: grid([19, 41], [16]), red: grid([19, 41], [44, 64.5]) },
  7: {
    size: 8,
    green: [...at(13.5, 13.5), ...at(30, 20.5), ...at(46.5, 27.5)],
    red: grid([20.5, 39.5], [48.5, 66]),
  },
  8: { size: 8.2, blue: grid([20, 40], [13.5, 31.2, 48.8, 66.5]) },
  9: {
    size: 8,
    blue: grid([13, 30, 47], [17]),
    red: grid([13, 30, 47], [40]),
    green: grid([13, 30, 47], [63]),
  },
};

/** An 8's inner sticks lean together, as a W over an M. */
const LEANING = [...at(23, 23, 27), ...at(37, 23, -27), ...at(23, 57, -27), ...at(37, 57, 27)];

const BAMBOOS: Record<number, Arrangement> = {
  2: { size: 15, green: at(30, 23), blue: at(30, 57) },
  3: { size: 15, blue: at(30, 23), green: grid([17, 43], [57]) },
  4: { size: 15, blue: [...at(18, 23), ...at(42, 57)], green: [...at(42, 23), ...at(18, 57)] },
  5: {
    size: 15,
    green: [...at(13, 23), ...at(47, 57)],
    blue: [...at(47, 23), ...at(13, 57)],
    red: at(30, 40),
  },
  6: { size: 15, green: grid([13, 30, 47], [23]), blue: grid([13, 30, 47], [57]) },
  7: {
    size: 10.6,
    red: at(30, 16.5),
    green: grid([14, 46], [40, 63.5]),
    blue: grid([30], [40, 63.5]),
  },
  8: { size: 14.5, green: [...grid([10, 50], [23, 57]), ...LEANING] },
  9: {
    size: 10.6,
    green: grid([14], [16.5, 40, 63.5]),
    red: grid([30], [16.5, 40, 63.5]),
    blue: grid([46], [16.5, 40, 63.5]),
  },
};

const spotsOf = (arrangement: Arrangement) => SUIT_INKS.flatMap((ink) => arrangement[ink] ?? []);

/** One layer for each ink, with a mark at each of its spots. */
function inked(arrangement: Arrangement, mark: (spot: Spot) => string): Layer[] {
  return SUIT_INKS.flatMap((ink) => {
    const spots = arrangement[ink];
    return spots ? [fill(ink, ...spots.map(mark))] : [];
  });
}

const GREAT_DOT = [
  fill('green', disc(30, 40, 24.5)),
  fill('ivory', rosette('M0 -0.72Q-0.2 -0.86 0 -1Q0.2 -0.86 0 -0.72Z', 18, 30, 40, 23)),
  fill('ivory', disc(30, 40, 15.5)),
  line('blue', 1.3, disc(30, 40, 13.6)),
  fill('red', disc(30, 40, 11.3)),
  fill('ivory', rosette(DROP, 8, 30, 40, 9.6), disc(30, 40, 1.9)),
];

export function dots(rank: number): Layer[] {
  const arrangement = DOTS[rank];
  if (!arrangement) return GREAT_DOT;
  const { size } = arrangement;
  const spots = spotsOf(arrangement);
  return [
    ...inked(arrangement, ([x, y]) => disc(x, y, size)),
    line('ivory', size * 0.13, ...spots.map(([x, y]) => disc(x, y, size * 0.7))),
    fill('ivory', ...spots.map(([x, y]) => rosette(DROP, 6, x, y, size * 0.48))),
  ];
}

/** A stick with a knot at each end and in the middle, reaching `h` above and below the origin. */
function stick(h: number): string {
  const side =
    `Q5 ${-h} 5 ${2 - h}Q5 ${3.2 - h} 3.3 ${3.8 - h}Q2.4 ${-h / 2} 3.3 -1.7Q5.9 0 3.3 1.7` +
    `Q2.4 ${h / 2} 3.3 ${h - 3.8}Q5 ${h - 3.2} 5 ${h - 2}Q5 ${h} 0 ${h}`;
  return `M0 ${-h}${side}${place(side, 0, 0, 1, 180)}Z`;
}

const grooves = (h: number) => `M0 ${4.2 - h}L0 -2.4M0 2.4L0 ${h - 4.2}M-2.2 0L2.2 0`;

const PLUMES: Spot[] = [
  [37, 43, 150],
  [35, 44, 172],
  [33, 44, 194],
];

const BIRD = [
  fill('green', ...PLUMES.map(([x, y, degrees]) => place(DROP, x, y - 8, 39, degrees))),
  fill('ivory', disc(53, 62.7, 2.9), disc(39.5, 67.7, 2.9), disc(25.3, 67, 2.9)),
  fill('red', disc(53, 62.7, 1.8), disc(39.5, 67.7, 1.8), disc(25.3, 67, 1.8)),
  line('red', 1.5, 'M22 44L17 52L11 52M17 52L14 56M27 46L22 54'),
  fill('red', 'M15 15.5L6 19.5L16 21.5Z', ...[-5, 35, 72].map((a) => place(DROP, 21, 16, 13, a))),
  fill(
    'green',
    'M14 18C14 10 26 9 27 18C27 24 30 25 34 28C41 33 43 42 40 48C30 52 17 47 14 38C12 31 17 27 16.5 23Z',
  ),
  fill('blue', 'M24 31C31 23 46 25 56 20C55 34 46 44 34 43C28 42 24 38 24 31Z'),
  line(
    'ivory',
    0.9,
    'M24 31C24 38 28 42 34 43M30 32Q41 32 51 26M31 35.5Q41 37 49 32M33 39Q39 41 44 38',
  ),
  fill('ivory', disc(20.3, 17.4, 2.5), place(LEAF, 18.5, 30, 13, 168)),
  fill('black', disc(20, 17.4, 1.3)),
];

export function bamboos(rank: number): Layer[] {
  const arrangement = BAMBOOS[rank];
  if (!arrangement)
    return BIRD.map((layer) => ({ ...layer, transform: 'matrix(.93 0 0 .95 0.5 3)' }));
  const draw = (path: string) => (spot: Spot) => place(path, spot[0], spot[1], 1, spot[2]);
  return [
    ...inked(arrangement, draw(stick(arrangement.size))),
    line('ivory', 1.1, ...spotsOf(arrangement).map(draw(grooves(arrangement.size)))),
  ];
}
