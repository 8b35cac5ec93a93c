/** Where cards go in the room that there is. All lengths are pixels. */

/** The measures of a card, as shares of its width. */
const HEIGHT = 1.4;
const INDEX = { width: 0.32, height: 0.68, rankHeight: 0.43 };
const SQUAT_HEIGHT = 0.8;
const SLIM = { width: 0.37, height: 0.69 };

/** On a narrower card the index would be under 14 px. */
const SMALLEST = 36;

/** Under this height, columns are of cards cut down to `SQUAT_HEIGHT`. */
const WHOLE_COLUMNS_FROM = 190;

const RANK_COUNT = 15;

export interface Room {
  width: number;
  height: number;
}

/** The part of a card that no other covers. */
export interface Slot extends Room {
  x: number;
  y: number;
  /** Whether nothing lies on it. */
  whole: boolean;
}

export interface Layout extends Room {
  /** The width of a card. */
  size: number;
  slim?: boolean;
  /** The height of a card in a column. */
  foot?: number;
  slots: Slot[];
}

/** The widest card of which so many fit side by side, with every index showing. */
const widest = (count: number, width: number) => width / (1 + (count - 1) * INDEX.width);

/** The gap between overlapped cards: as much as fits, up to a share of a card. */
function spacing(count: number, width: number, size: number, share: number): number {
  return Math.min(size * share, (width - size) / Math.max(1, count - 1));
}

/** A hand in one row. Its cards keep the size that suits a full hand, so they never grow. */
export function fan(count: number, room: Room, full: number): Layout {
  const size = Math.min(widest(Math.max(count, full), room.width), room.height / HEIGHT);
  const step = spacing(count, room.width, size, 0.44);
  const height = size * HEIGHT;
  const slots = Array.from({ length: count }, (_, index) => ({
    x: index * step,
    y: 0,
    width: index === count - 1 ? size : step,
    height,
    whole: index === count - 1,
  }));
  return { size, slots, height, width: size + (count - 1) * step };
}

/** A hand as a column for each rank, standing on one line. A tall column closes up to fit. */
export function stack(counts: readonly number[], room: Room): Layout {
  const squat = room.height < WHOLE_COLUMNS_FROM;
  const front = squat ? SQUAT_HEIGHT : HEIGHT;
  const tallest = Math.min(7, Math.max(4, ...counts));
  const size = Math.min(
    widest(RANK_COUNT, room.width),
    room.height / (front + (tallest - 1) * INDEX.rankHeight),
  );
  const foot = size * front;
  const width = squat ? Math.min(size * 0.8, room.width / counts.length - 1) : size;
  const step = columnStep(counts.length, room.width, width);
  const clear = (column: number) => step >= width || column === counts.length - 1;
  const rise = (count: number) =>
    Math.min(size * INDEX.rankHeight, (room.height - foot) / Math.max(1, count - 1));
  const height = foot + Math.max(0, ...counts.map((count) => (count - 1) * rise(count)));
  const slots = counts.flatMap((count, column) =>
    Array.from({ length: count }, (_, row) => ({
      x: column * step,
      y: height - foot - (count - 1 - row) * rise(count),
      width: clear(column) ? width : step,
      height: row === count - 1 ? foot : rise(count),
      whole: !squat && clear(column) && row === count - 1,
    })),
  );
  return { size, slots, height, foot, width: width + (counts.length - 1) * step };
}

/** Columns stand apart if they can. If not, they overlap enough to look meant. */
function columnStep(columns: number, room: number, width: number): number {
  const step = spacing(columns, room, width, 1.06);
  return step >= width ? step : Math.min(step, width * 0.85);
}

/**
 * Cards on the table, as large as they can be, in as few rows as will do. Where whole cards would
 * be too small, only their indices; null if even those would be.
 */
export function pile(count: number, room: Room, largest: number): Layout | null {
  for (const slim of [false, true]) {
    const legible = [1, 2, 3]
      .map((rows) => inRows(count, rows, room, Math.max(largest, SMALLEST), slim))
      .filter(({ size }) => size >= SMALLEST);
    if (!legible.length) continue;
    return legible.reduce((fewer, more) => (more.size > fewer.size * 1.25 ? more : fewer));
  }
  return null;
}

function inRows(count: number, rows: number, room: Room, largest: number, slim: boolean): Layout {
  const across = Math.ceil(count / rows);
  const card = slim ? SLIM : { width: 1, height: HEIGHT };
  const shown = slim ? SLIM : INDEX;
  const size = Math.min(
    largest,
    room.width / (card.width + (across - 1) * shown.width),
    room.height / (card.height + (rows - 1) * shown.height),
  );
  const step = slim ? size * SLIM.width : spacing(across, room.width, size, 0.38);
  // The first row is the short one, so that the next covers its last card.
  const first = count % across || across;
  const places = Array.from({ length: count }, (_, at) => (at < first ? at : at + across - first));
  const slots = places.map((place, index) => ({
    x: (place % across) * step,
    y: Math.floor(place / across) * size * shown.height,
    width: step,
    height: size * shown.height,
    whole: index === count - 1,
  }));
  return {
    size,
    slim,
    slots,
    width: size * card.width + (across - 1) * step,
    height: size * (card.height + (Math.ceil(count / across) - 1) * shown.height),
  };
}

/** The slot under a point, or else the closest to it. */
export function nearest(slots: readonly Slot[], x: number, y: number): number {
  const beyond = (at: number, start: number, length: number) =>
    Math.max(0, start - at, at - start - length);
  const distances = slots.map((slot) =>
    Math.hypot(beyond(x, slot.x, slot.width), beyond(y, slot.y, slot.height)),
  );
  return distances.lastIndexOf(Math.min(...distances));
}

/** The slots in the rectangle between two: a stretch of a fan, or rows across columns. */
export function swept(slots: readonly Slot[], from: number, to: number): number[] {
  const [a, b] = [slots[from], slots[to]];
  const top = Math.min(a.y, b.y);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return slots.flatMap(({ x, y, height }, index) => {
    const across = x >= Math.min(a.x, b.x) && x <= Math.max(a.x, b.x);
    return across && y + height / 2 > top && y + height / 2 < bottom ? [index] : [];
  });
}
