import type { Place, Shape, Stage } from '$table/places';
import type { Room } from './fit';

/** How large the pieces of the table are, in pixels. */
export interface Measures {
  portrait: number;
  ownPortrait: number;
  /** The widths of a played card, and of one that is only noted. */
  played: number;
  small: number;
  hand: Room;
  /** How far a selected card rises. */
  lift: number;
  /** How far the ends of the fan droop. */
  bend: number;
  /** Whether the buttons need the middle of the table as well as their own row. */
  cramped: boolean;
}

export function measure({ width, height, shape }: Stage): Measures {
  if (shape === 'upright') {
    const zoom = Math.min(width / 390, height / 740);
    const cramped = height < 700;
    return {
      portrait: Math.max(36, 48 * zoom),
      ownPortrait: 36,
      played: Math.max(48, 58 * zoom),
      small: Math.max(32, 33 * zoom),
      hand: { width: width - 12, height: height * (cramped ? 0.25 : 0.3) },
      lift: 8,

      bend: 0,
      cramped,
    };
  }
  if (shape === 'short') {
    return {
      portrait: 42,
      ownPortrait: 34,
      played: height * 0.14,
      small: 34,
      hand: { width: width - 24, height: height * 0.25 },
      lift: 14,

      bend: 0,
      cramped: true,
    };
  }
  const zoom = Math.min(width / 1280, height / 800);
  return {
    portrait: 76 * zoom,
    ownPortrait: 56 * zoom,
    played: 84 * zoom,
    small: Math.max(36, 52 * zoom),
    hand: { width: width - 64, height: 166 * zoom },
    lift: 26 * zoom,

    bend: 18 * zoom,
    cramped: false,
  };
}

export function plateLayout(place: Place, shape: Shape) {
  if (place === 'top' || place === 'bottom') return 'row';
  if (shape !== 'upright') return 'column';
  return place === 'right' ? 'mirrored' : 'row';
}
