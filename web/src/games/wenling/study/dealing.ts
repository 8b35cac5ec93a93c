import type { Dealing } from '$games/study';
import type { WenlingView } from '$lib/api/schema';

const WALL = 144;
const STACKS_A_SEAT = 18;
/** Places, counted from the break. */
const DEALERS_EXTRA = 64;
const INDICATOR = 65;

interface Deal {
  dealer: number;
  dice: number[][];
  wall: string;
}

const range = (length: number) => [...Array(length).keys()];
const kinds = (suit: string, count: number) => range(count).map((rank) => `${rank + 1}${suit}`);
const common = [...kinds('m', 9), ...kinds('p', 9), ...kinds('s', 9), ...kinds('z', 7)];
const sorted = (tiles: readonly string[]) => [...tiles].sort().join('');

/** The tiles that the viewer was dealt, for as long as it has done nothing with them. */
function dealtTiles({ seat, seats, history, bill }: WenlingView): string[] | null {
  const own = history.filter((event) => event.seat === seat && event.kind !== 'aside');
  const acted = own.some(({ kind }) => kind !== 'draw' && kind !== 'replacement');
  if (seat === null || acted || bill) return null;
  const { hand, drawn, aside } = seats[seat];
  const tiles = [...(hand ?? []), ...(drawn ? [drawn] : []), ...aside];
  for (const { tile } of own) tiles.splice(tiles.indexOf(tile as string), 1);
  return tiles;
}

export default {
  deck: [...common.flatMap((tile) => [tile, tile, tile, tile]), ...kinds('f', 8)],

  deal: (shuffled, below, dealer) => ({
    dealer,
    dice: range(2).map(() => range(2).map(() => 1 + below(6))),
    wall: shuffled.join(''),
  }),

  sightings(view) {
    const dealt = dealtTiles(view);
    const taken = (end: string) =>
      view.history
        .filter(({ kind }) => kind === end)
        .flatMap(({ tile }, number) => (tile ? [`${end} ${number} ${tile}`] : []));
    return [
      `opening ${view.dealer} ${view.wall_break.dice} ${view.indicator}`,
      ...(dealt ? [`hand ${view.seat} ${sorted(dealt)}`] : []),
      ...taken('draw'),
      ...taken('replacement'),
    ];
  },

  truths({ dealer, dice, wall }) {
    const [first, second] = dice.map(([a, b]) => a + b);
    // The first throw names a wind, and the walls are written against the order of the winds.
    const stacks = ((13 - first) % 4) * STACKS_A_SEAT + first + second;
    const at = (place: number) => wall.substr(2 * ((2 * stacks + place + WALL) % WALL), 2);
    const handOf = (wind: number) => [
      ...range(16).map((n) => at(16 * Math.floor(n / 4) + 4 * ((4 - wind) % 4) + (n % 4))),
      ...(wind ? [] : [at(DEALERS_EXTRA)]),
    ];
    const draws = range(WALL - INDICATOR - 1);
    return [
      `opening ${dealer} ${dice} ${at(INDICATOR)}`,
      ...range(4).map((wind) => `hand ${(dealer + wind) % 4} ${sorted(handOf(wind))}`),
      ...draws.map((n) => `draw ${n} ${at(INDICATOR + 1 + n)}`),
      ...draws.map((n) => `replacement ${n} ${at(2 * (n % 2) - n - 2)}`),
    ];
  },
} satisfies Dealing<Deal, WenlingView>;
