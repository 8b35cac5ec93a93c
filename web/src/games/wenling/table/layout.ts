/**
 * Where everything lies. Each shape of screen has a plan of areas that do not overlap, drawn for a
 * screen of one size and scaled to the real one; tiles then take the largest size that fits theirs.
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
  /** The part of the felt that the walls would enclose. */
  field: Area;
  /** Where there is room to show the table in perspective, the felt inside its rim. */
  tabletop?: Area;
  actions: Area;
  /** Without it, the advice shares the row of the actions. */
  advice?: Area;
  /** The widths of tiles that have room to spare, and of a portrait. */
  sizes: { hand: number; ownMeld: number; meld: number; river: number; portrait: number };
}

export interface Layout extends Plan {
  shape: Shape;
  /** Pixels to a unit of the plan. */
  scale: number;
}

const TAP_PX = 44;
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
  const { plate, hand, rack, river } = left;
  return {
    left,
    right: { plate: mirror(plate), hand: mirror(hand), rack: mirror(rack), river: mirror(river) },
  };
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
  const reach = Math.min(35, (floor - 56) * 0.135);
  const hand = area(x - 408, height - 69, x + 408, height - 6);
  return {
    seats: {
      bottom: {
        plate: area(x - 408, row, x - 284, row + tap),
        hand,
        rack: hand,
        bonus: area(x - 282, row, x - 160, row + tap),
        river: area(x - 136, y + reach + 2, x + 136, floor),
      },
      top: {
        plate: area(x + 180, 4, x + 300, 56),
        hand: area(x - 166, 2, x + 166, 20),
        rack: area(x - 166, 21, x + 166, 54),
        bonus: area(x - 294, 2, x - 172, 58),
        river: area(x - 136, 56, x + 136, y - reach - 2),
      },
      ...sides(width, {
        plate: area(x - 420, 64, x - 344, floor),
        hand: area(x - 340, 62, x - 325, floor),
        rack: area(x - 323, 62, x - 251, floor),
        river: area(x - 246, y - 88, x - 142, y + 88),
      }),
    },
    centre: area(x - 128, y - reach, x + 128, y + reach),
    field: area(x - 249, 55, x + 249, floor + 1),
    actions: area(x - 156, row, x + 412, row + tap),
    sizes: { hand: 47, ownMeld: 36, meld: 22, river: 25, portrait: 36 },
  };
}

function upright(width: number, height: number, tap: number, playing: boolean): Plan {
  const x = width / 2;
  const tile = Math.min(48, (width - 10) / STACKED_COLUMNS);
  const span = (tile * STACKED_COLUMNS) / 2;
  const hand = area(x - span, height - 8 - tile * 3, x + span, height - 8);
  const row = hand.top - 20 - tap;
  const shelf = playing ? row - 47 : hand.top - 14;
  const floor = shelf - 51;
  const spare = Math.min(1, Math.max(0, (floor - 340) / 150));
  const ceiling = 100 + 22 * spare;
  const river = 61 + 20 * spare;
  const [inner, outer] = [ceiling + river + 3, floor - river - 3];
  return {
    seats: {
      bottom: {
        plate: area(10, floor + 3, 140, shelf - 1),
        hand,
        rack: area(142, floor + 1, width - 4, shelf),
        river: area(56, floor - river, width - 56, floor),
      },
      top: {
        plate: area(82, 4, x + 12, 50),
        hand: area(72, 53, width - 72, 69),
        rack: area(72, 70, width - 72, ceiling - 2),
        bonus: area(x + 14, 2, width - 72, 51),
        river: area(56, ceiling, width - 56, ceiling + river),
      },
      ...sides(width, {
        plate: area(2, 8, 70, ceiling),
        hand: area(2, ceiling + 2, 15, floor - 2),
        rack: area(16, ceiling + 2, 54, floor - 2),
        river: area(56, inner, x - 47, outer),
      }),
    },
    centre: area(x - 45, inner, x + 45, outer),
    field: area(54, ceiling - 1, width - 54, floor + 1),
    actions: area(5, row, width - 5, row + tap),
    advice: area(5, row - 46, width - 5, row - 2),
    sizes: { hand: tile, ownMeld: 27, meld: 23, river: 27, portrait: 34 },
  };
}

const PLANS = {
  wide: { draw: wide, width: 1280, height: 800 },
  short: { draw: short, width: 844, height: 390 },
  upright: { draw: upright, width: 390, height: 640 },
};

/** A copy with every number in it multiplied. */
function scaled<Value>(value: Value, scale: number): Value {
  if (typeof value === 'number') return (value * scale) as Value;
  const parts = Object.entries(value as object).map(([name, part]) => [name, scaled(part, scale)]);
  return Object.fromEntries(parts);
}

/** Someone who only watches has no buttons, and may get their room for the table. */
export function arrange({ width, height, shape }: Stage, playing: boolean): Layout {
  const plan = PLANS[shape];
  const scale = Math.min(width / plan.width, height / plan.height);
  const tap = Math.max(TAP_PX, TAP_PX / scale) + 2;
  return { ...scaled(plan.draw(width / scale, height / scale, tap, playing), scale), shape, scale };
}
