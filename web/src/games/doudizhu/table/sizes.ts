import type { Place, Shape, Stage } from '$table/places';
import type { Room } from './fit';

/** How large the parts of the table are, in pixels. None depends on the size of the text. */
export interface Measures {
  portrait: number;
  ownPortrait: number;
  /** The widths of a card of the play to beat, and of one that has been beaten. */
  lead: number;
  played: number;
  /** The heights of a seat's last move, and of a row of cards that lie face up. */
  front: number;
  exposed: number;
  hand: Room;
  /** How far a selected card rises. */
  lift: number;
  /** How far the ends of the fan droop. */
  bend: number;
  /** How far below the top seat the other two sit, round an upright table. */
  arc: number;
  /** Whether an upright phone is too low for the stakes and a caption to have rows of their own. */
  cramped: boolean;
  /** Whether a notice or a replay's controls leave even less than the smallest phone has. */
  squeezed: boolean;
}

/** The heights that the smallest upright phone and a tall one leave for the table. */
const LOW = 520;
const TALL = 796;
const CRAMPED_UNDER = 700;

export function measure({ width, height, shape }: Stage): Measures {
  if (shape === 'upright') {
    const share = Math.max(0, (height - LOW) / (TALL - LOW));
    const grown = (low: number, tall: number) => Math.round(low + (tall - low) * share);
    return {
      portrait: Math.min(grown(38, 56), width / 6.5),
      ownPortrait: 36,
      lead: grown(76, 96),
      played: grown(38, 40),
      front: grown(26, 52),
      exposed: grown(34, 44),
      hand: { width: width - 12, height: grown(134, 206) },
      lift: 8,
      bend: 0,
      arc: grown(0, 30),
      cramped: height < CRAMPED_UNDER,
      squeezed: height < LOW - 20,
    };
  }
  if (shape === 'short') {
    return {
      portrait: 42,
      ownPortrait: 34,
      lead: 76,
      played: 40,
      front: 52,
      exposed: 34,
      hand: { width: width - 24, height: height * 0.24 },
      lift: 14,
      bend: 0,
      arc: 0,
      cramped: false,
      squeezed: height < 360,
    };
  }
  const zoom = Math.min(width / 1280, height / 800);
  return {
    portrait: 68 * zoom,
    ownPortrait: 56 * zoom,
    lead: 112 * zoom,
    played: 62 * zoom,
    front: 88 * zoom,
    exposed: Math.max(34, 60 * zoom),
    hand: { width: width - 190 * zoom, height: 156 * zoom },
    lift: 26 * zoom,
    bend: 16 * zoom,
    arc: 0,
    cramped: false,
    squeezed: false,
  };
}

export function plateLayout(place: Place, shape: Shape) {
  return place === 'bottom' || (place === 'top' && shape !== 'upright') ? 'row' : 'column';
}
