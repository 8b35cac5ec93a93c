/** Finding a place on the screen that hides nothing. */

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const STEP = 6;
const MARGIN = 4;

export function isFree(box: Box, taken: Box[]): boolean {
  return taken.every(
    (other) =>
      box.left >= other.left + other.width ||
      other.left >= box.left + box.width ||
      box.top >= other.top + other.height ||
      other.top >= box.top + box.height,
  );
}

/** Between their middles. */
export function distance(a: Box, b: Box): number {
  const across = a.left - b.left + (a.width - b.width) / 2;
  return Math.hypot(across, a.top - b.top + (a.height - b.height) / 2);
}

/** The free box of this size that is nearest to the anchor's middle; null if there is none. */
export function nearestFree(
  { width, height }: Pick<Box, 'width' | 'height'>,
  anchor: Box,
  screen: Pick<Box, 'width' | 'height'>,
  taken: Box[],
): Box | null {
  let best: Box | null = null;
  let least = Infinity;
  for (let top = MARGIN; top + height + MARGIN <= screen.height; top += STEP) {
    for (let left = MARGIN; left + width + MARGIN <= screen.width; left += STEP) {
      const box = { left, top, width, height };
      const far = distance(box, anchor);
      if (far < least && isFree(box, taken)) [best, least] = [box, far];
    }
  }
  return best;
}
