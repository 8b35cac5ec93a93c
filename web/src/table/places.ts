/** In playing order: the next seat is on your right. */
export const PLACES = ['bottom', 'right', 'top', 'left'] as const;
export type Place = (typeof PLACES)[number];

export function placeOf(seat: number, bottom: number): Place {
  return PLACES[(seat - bottom + PLACES.length) % PLACES.length];
}

export function seatAt(place: Place, bottom: number): number {
  return (bottom + PLACES.indexOf(place)) % PLACES.length;
}

/** `short` is a phone held sideways. */
export type Shape = 'wide' | 'short' | 'upright';

export interface Stage {
  width: number;
  height: number;
  shape: Shape;
}

export function shapeOf(width: number, height: number): Shape {
  if (width < height) return 'upright';
  return height < 560 ? 'short' : 'wide';
}
