/**
 * Where everything lies. Each shape of screen has a plan of areas that do not overlap, drawn for a
 * screen of one size and scaled to the real one; tiles then take the largest size that fits theirs.
 * Areas of text are planned for large text, so that setting moves and shrinks nothing.
 */
import type { Place, Shape, Stage } from '$table/places';

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface SeatAreas {
  plate: Area;
  hand: Area;
  /** For melds, and for bonus tiles where those have no area of their own. */
  rack: Area;
  bonus?: Area;
  river: Area;
}

interface Plan {
  seats: Record<Place, SeatAreas>;
  centre: Area;
  /** For the indicator and the live tiles, where the centre has room only for the dial. */
  corners?: { wild: Area; live: Area };
  /** The ground under a seat's plate and tiles, which shows that they belong together. */
  trays?: Area[];
  /** The part of the felt that the walls would enclose. */
  field: Area;
  /** Where there is room to show the table in perspective, the felt inside its rim. */
  tabletop?: Area;
  actions: Area;
  /** For the player's hu and tai, where the row of the actions has no room for them. */
  tally?: Area;
  /** The widths of tiles that have room to spare, and of a portrait. */
  sizes: { hand: number; ownMeld: number; meld: number; river: number; portrait: number };
}

export interface Layout extends Plan {
  shape: Shape;
  /** Pixels to a unit of the plan. */
  scale: number;
  /** What the smallest size of text is multiplied by: never less than 1. */
  zoom: number;
}

const TAP_PX = 44;
/** The height that an upright table gives to the row of the actions. */
const UPRIGHT_ROW = 50;
/** The least height of an upright table with no actions, where the hand need not fit a finger. */
const UPRIGHT_WATCHED = 400;
/** A row holds seventeen tiles, and a gap before the drawn one. */
export const ROW_COLUMNS = 17.35;
export const STACKED_COLUMNS = 9;

const area = (left: number, top: number, right: number, bottom: number): Area => ({
  left,
  top,
  right,
  bottom,
});

/** The left seat's areas, and their mirror images for the right seat. */
function sides(width: number, left: SeatAreas): Record<'left' | 'right', SeatAreas> {
  const mirror = (a: Area) => area(width - a.right, a.top, width - a.left, a.bottom);
  const mirrored = Object.entries(left).map(([name, part]) => [name, mirror(part)]);
  return { left, right: Object.fromEntries(mirrored) };
}

/** The table leans away from its near edge, so its far side is planned beyond the screen's top. */
function wide(width: number, height: number): Plan {
  const x = width / 2;
  const row = height - 206;
  const y = row - 274;
  const roof = Math.max(0, row - 594) * 0.9;
  const hand = area(x - 590, height - 111, x + 590, height - 20);
  return {
    seats: {
      bottom: {
        plate: area(x - 560, row, x - 370, row + 64),
        hand,
        rack: hand,
        bonus: area(x - 364, row - 4, x - 130, row + 58),
        river: area(x - 238, y + 114, x + 238, y + 256),
      },
      top: {
        plate: area(x + 292, roof + 50, x + 500, roof + 120),
        hand: area(x - 305, y - 384, x + 305, y - 340),
        rack: area(x - 305, y - 334, x + 305, y - 274),
        bonus: area(x - 530, y - 384, x - 320, y - 284),
        river: area(x - 238, y - 256, x + 238, y - 114),
      },
      ...sides(width, {
        plate: area(x - 634, y - 180, x - 532, y - 20),
        hand: area(x - 552, y - 278, x - 518, y + 250),
        rack: area(x - 513, y - 278, x - 432, y + 250),
        river: area(x - 424, y - 190, x - 240, y + 190),
      }),
    },
    centre: area(x - 200, y - 84, x + 200, y + 84),
    field: area(x - 428, y - 266, x + 428, y + 266),
    tabletop: area(x - 580, y - 398, x + 580, height),
    actions: area(x - 122, row, x + 590, row + 64),
    sizes: { hand: 68, ownMeld: 50, meld: 37, river: 46, portrait: 64 },
  };
}

function short(width: number, height: number, tap: number): Plan {
  const x = width / 2;
  const row = height - 88 - tap;
  const floor = row - 3;
  const y = (floor + 56) / 2;
  const reach = Math.min(36, (floor - 56) * 0.163);
  const hand = area(x - 408, height - 69, x + 408, height - 6);
  return {
    seats: {
      bottom: {
        plate: area(x - 404, row, x - 284, row + tap),
        hand,
        rack: hand,
        bonus: area(x - 282, row, x - 160, row + tap),
        river: area(x - 136, y + reach + 2, x + 136, floor),
      },
      top: {
        plate: area(x + 186, 4, x + 306, 56),
        hand: area(x - 166, 2, x + 166, 20),
        rack: area(x - 172, 21, x + 172, 54),
        bonus: area(x - 294, 2, x - 176, 58),
        river: area(x - 136, 56, x + 136, y - reach - 2),
      },
      ...sides(width, {
        plate: area(x - 420, 64, x - 344, floor),
        hand: area(x - 340, 62, x - 325, floor),
        rack: area(x - 323, 62, x - 246, floor),
        river: area(x - 242, y - 88, x - 138, y + 88),
      }),
    },
    centre: area(x - 135, y - reach, x + 135, y + reach),
    field: area(x - 244, 55, x + 244, floor + 1),
    actions: area(x - 156, row, x + 412, row + tap),
    sizes: { hand: 47, ownMeld: 36, meld: 22, river: 25, portrait: 36 },
  };
}

/** Each rival has a tray at its edge, and the discards wheel around the dial between the trays. */
function upright(width: number, height: number, tap: number, playing: boolean): Plan {
  const x = width / 2;
  const largest = playing ? 38 : Math.min(38, 21 + (height - UPRIGHT_WATCHED) / 5);
  const tile = Math.min(largest, (width - 6) / STACKED_COLUMNS);
  const span = (tile * STACKED_COLUMNS) / 2;
  const spare = Math.max(0, Math.min(1, (height + (playing ? 0 : UPRIGHT_ROW) - 520) / 140));
  const hand = area(x - span, height - 4 - 6 * spare - tile * 3, x + span, height - 4 - 6 * spare);
  const row = hand.top - 17 - 5 * spare - tap;
  const shelf = (playing ? row - 4 * spare : hand.top - 12) - 44;
  const [head, ceiling, floor] = [45 + 4 * spare, 87 + 18 * spare, shelf - 1 - 6 * spare];
  const field = area(66, ceiling, width - 66, floor);
  const depth = Math.min(112, (floor - ceiling - 64) / 2);
  const centre = area(x - 28, ceiling + depth, x + 28, floor - depth);
  const gap = 1 + 3 * spare;
  const rack = area(1, ceiling + 78, 65, floor - 2);
  const { left, right } = sides(width, {
    plate: area(1, ceiling + 2, 65, ceiling + 78),
    hand: rack,
    rack,
    river: area(field.left, centre.top + gap, centre.left - gap, floor),
  });
  return {
    seats: {
      bottom: {
        plate: area(14, shelf, 126, shelf + 44),
        hand,
        rack: hand,
        bonus: area(playing ? 184 : 130, shelf + 6, width - 2, shelf + 38),
        river: area(centre.left + gap, centre.bottom + gap, field.right, floor),
      },
      top: {
        plate: area(x - 58, 3, x + 60, head + 1),
        hand: area(x - 88, head + 2, x + 88, head + 12 + 5 * spare),
        rack: area(1, head + 12 + 6 * spare, width - 1, ceiling - 2 - 3 * spare),
        river: area(field.left, ceiling, centre.right - gap, centre.top - gap),
      },
      left,
      right: {
        ...right,
        river: area(centre.right + gap, ceiling, field.right, centre.bottom - gap),
      },
    },
    centre,
    trays: [
      area(-20, ceiling - 20, 65, floor),
      area(width - 65, ceiling - 20, width + 20, floor),
      area(-20, 2, width + 20, ceiling - 1),
    ],
    corners: { wild: area(3, 5, 86, head), live: area(width - 97, 5, width - 3, head) },
    field,
    actions: area(4, row, width - 4, row + tap),
    tally: area(126, shelf, 182, shelf + 44),
    sizes: { hand: tile, ownMeld: 27, meld: 22, river: 25, portrait: 35 },
  };
}

/** `text` is the zoom of text on a screen of the plan's own size. */
const PLANS = {
  wide: { draw: wide, width: 1280, height: 800, text: 4 / 3 },
  short: { draw: short, width: 844, height: 390, text: 1 },
  upright: { draw: upright, width: 320, height: 520, text: 1 },
};

/** A copy with every number in it multiplied. */
function scaled<Value>(value: Value, scale: number): Value {
  if (typeof value === 'number') return (value * scale) as Value;
  if (Array.isArray(value)) return value.map((part) => scaled(part, scale)) as Value;
  const parts = Object.entries(value as object).map(([name, part]) => [name, scaled(part, scale)]);
  return Object.fromEntries(parts);
}

/** Someone who only watches has no buttons, and may get their room for the table. */
export function arrange({ width, height, shape }: Stage, playing: boolean): Layout {
  const plan = PLANS[shape];
  const least = shape === 'upright' && !playing ? UPRIGHT_WATCHED : plan.height;
  const scale = Math.min(width / plan.width, height / least);
  const tap = Math.max(TAP_PX, TAP_PX / scale) + 2;
  const areas = scaled(plan.draw(width / scale, height / scale, tap, playing), scale);
  return { ...areas, shape, scale, zoom: Math.max(1, plan.text * scale) };
}
