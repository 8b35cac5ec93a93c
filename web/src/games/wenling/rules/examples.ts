import type { WenlingTable } from '$lib/api/schema';

/** The worked hands, by the key of the words that introduce them. */
export const EXAMPLES: Record<string, WenlingTable> = {
  self_draw: {
    indicator: '6p',
    dealer: 0,
    win: { seat: 1, how: 'self-draw', tile: '4s' },
    seats: [
      { hand: '2358m12479p168s1z', melds: ['pung 9m'], aside: '5z' },
      { hand: '234m567p111s35s88s', melds: ['pung 5m'], aside: '3f' },
      { hand: '14679m333p2479s1344z', melds: [], aside: '' },
      { hand: '1278m1289p2679s3z', melds: ['pung 7z'], aside: '4f' },
    ],
  },
  liability: {
    indicator: '2z',
    dealer: 3,
    win: { seat: 0, how: 'discard', tile: '7m', from: 1, late: true },
    seats: [
      { hand: '12356888m33z', melds: ['chow 234m', 'chow 456m'], aside: '' },
      { hand: '19m2347p13468s14z', melds: ['kong 9p'], aside: '1f' },
      { hand: '79m1458p2357s147z', melds: ['pung 6z'], aside: '5z4f' },
      { hand: '37m12356p124679s147z', melds: [], aside: '' },
    ],
  },
};
