import { shapeOf } from '$table/places';
import { describe, expect, test } from 'vitest';
import { arrange, type Area } from './layout';

const SCREENS = [
  [1280, 800],
  [1920, 1080],
  [1024, 768],
  [844, 390],
  [667, 375],
  [750, 300],
  [390, 796],
  [360, 592],
  [320, 520],
  [320, 455],
  [768, 976],
];

const meet = (a: Area, b: Area) =>
  Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
  Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);

describe.each(SCREENS)('on a screen of %i by %i', (width, height) => {
  const layout = arrange({ width, height, shape: shapeOf(width, height) }, true);
  const { bottom, ...others } = layout.seats;

  test('no two areas of tiles meet', () => {
    const seats = Object.values(others).flatMap(({ hand, rack, bonus, river }) => [
      hand,
      rack,
      bonus ?? rack,
      river,
    ]);
    const own = [bottom.hand, bottom.bonus ?? bottom.rack, bottom.river];
    const all = [...seats, ...own, layout.centre, layout.actions];
    // In a tray the hand and the rack are one area.
    const areas = [...new Map(all.map((area) => [JSON.stringify(area), area])).values()];
    expect(areas.filter((a) => areas.some((b) => a !== b && meet(a, b)))).toEqual([]);
  });

  test('the hand is on the screen, and the buttons have room for a finger', () => {
    expect(bottom.hand.left).toBeGreaterThanOrEqual(0);
    expect(bottom.hand.right).toBeLessThanOrEqual(width);
    expect(bottom.hand.bottom).toBeLessThanOrEqual(height);
    expect(layout.actions.bottom - layout.actions.top).toBeGreaterThanOrEqual(44);
  });
});
