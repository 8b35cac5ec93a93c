/** The marks on a card of 100 by 140. They are drawn, so they look alike on every device. */

/** Strokes in a box of 18 by 28. */
export const RANK_STROKES: Record<string, string> = {
  A: 'M1 28 9 0l8 28M3.8 19.5h10.4M-.5 28h4M14.5 28h4',
  2: 'M1.5 7C1.5 2.5 4.5 0 9 0s7.8 2.8 7.8 7.2C16.8 15 1.2 18 1.2 28H17v-3',
  3: 'M2 3V0h14.3L8 11c5.5-.5 9 3 9 8.3C17 25 13.5 28 9 28c-4 0-6.8-1.8-7.8-4.8',
  4: 'M13.5 28V0L0 20h18.5M10 28h7',
  5: 'M15.5 0h-12L2.3 13c2-2 4.3-2.8 6.9-2.8 4.8 0 7.8 3.5 7.8 8.8 0 5.5-3.5 9-8 9-4 0-6.8-1.8-7.8-4.8',
  6: 'M14.8 1.3Q12.8 0 10.3 0C4 0 1 6 1 15v4.5a8 8.5 0 0 0 16 0 8 8.5 0 0 0-16 0',
  7: 'M1 4V0h16C11 9 7.5 17 7 28',
  8: 'M9 12.6A6.8 6.3 0 0 0 9 0a6.8 6.3 0 0 0 0 12.6A8 7.7 0 0 0 9 28a8 7.7 0 0 0 0-15.4',
  9: 'M3.2 26.7Q5.2 28 7.7 28C14 28 17 22 17 13V8.5a8 8.5 0 0 0-16 0 8 8.5 0 0 0 16 0',
  T: 'M-2 1.5 0 0v28M8 7c0-9.3 11.5-9.3 11.5 0v14c0 9.3-11.5 9.3-11.5 0z',
  J: 'M9 0h8.5M13.5 0v21a6.2 7 0 0 1-12.4 0v-1',
  Q: 'M1 8.5C1-2.8 16.5-2.8 16.5 8.5v10C16.5 30 1 30 1 18.5zM8 19.5c5 1 5 10 10.5 10',
  K: 'M2.5 0v28M15.5 0l-13 17M8 10.5 16 28M0 0h5.5M0 28h5.5M13 0h5M13 28h5.5',
};

/** Shapes about 20 across, around the origin. A joker's suit is the sun or the moon. */
export const SUIT_SHAPES: Record<string, string> = {
  '♠': 'M0-11C3-6 10-2.5 10 2.5 10 8 3.5 8.5 1 4.5Q1.5 9 4 11H-4Q-1.5 9-1 4.5C-3.5 8.5-10 8-10 2.5-10-2.5-3-6 0-11z',
  '♥': 'M0 10.5C-3 5-10 1-10-4.5-10-11-2-11.5 0-5.5 2-11.5 10-11 10-4.5 10 1 3 5 0 10.5z',
  '♣': 'M-2.8-1.8A4.9 4.9 0 1 1 2.8-1.8 4.9 4.9 0 1 1 1 4.2Q1.4 9 4 11H-4Q-1.4 9-1 4.2A4.9 4.9 0 1 1-2.8-1.8z',
  '♦': 'M0-11.5Q3.8-5 9 0 3.8 5 0 11.5-3.8 5-9 0-3.8-5 0-11.5z',
  R: 'M0-12 2.7-6.5 8.5-8.5 6.5-2.7 12 0 6.5 2.7 8.5 8.5 2.7 6.5 0 12-2.7 6.5-8.5 8.5-6.5 2.7-12 0-6.5-2.7-8.5-8.5-2.7-6.5z',
  B: 'M1-10A10 10 0 1 0 10 4 8.5 8.5 0 0 1 1-10z',
};

type Pip = [across: number, down: number];

const sides = (...heights: number[]) =>
  heights.flatMap((down): Pip[] => [
    [-16.5, down],
    [16.5, down],
  ]);
const middle = (...heights: number[]) => heights.map((down): Pip => [0, down]);

/** Where the pips go, from the middle of the picture. Those below it hang upside down. */
export const PIPS: Record<string, Pip[]> = {
  A: middle(0),
  2: middle(-38, 38),
  3: middle(-42, 0, 42),
  4: sides(-42, 42),
  5: [...sides(-42, 42), ...middle(0)],
  6: sides(-42, 0, 42),
  7: [...sides(-42, 0, 42), ...middle(-21)],
  8: [...sides(-42, 0, 42), ...middle(-21, 21)],
  9: [...sides(-46, -16, 16, 46), ...middle(0)],
  T: [...sides(-46, -16, 16, 46), ...middle(-31, 31)],
};

export const PIP_SCALES: Record<string, number> = {
  A: 2.5,
  2: 1.5,
  3: 1.4,
  7: 1,
  8: 1,
  9: 0.88,
  T: 0.88,
};
