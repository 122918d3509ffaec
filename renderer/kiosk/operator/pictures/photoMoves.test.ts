import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISH_SIDE } from '../../../../electron/pictures/framing.ts';
import { tileOf } from '../../../../electron/pictures/photoTile.ts';
import { moved, placeOf, zoomed } from './photoMoves.ts';

const WIDE = { aspect: 2, isOnBackdrop: false, leastZoom: 50, mostZoom: 500 };
const MIDDLE = { x: 50, y: 50, zoom: 100 };

test('a photo follows the hand, as far as its edge', () => {
  expect(placeOf(WIDE, moved(WIDE, MIDDLE, { x: 0.25, y: 0.25 }))).toMatchObject({
    x: -0.25,
    y: 0,
  });
  expect(placeOf(WIDE, moved(WIDE, MIDDLE, { x: 9, y: 0 })).x).toBe(0);
});

test('on a plain backdrop, any point can be brought to the middle', () => {
  const photo = { ...WIDE, isOnBackdrop: true };
  expect(moved(photo, MIDDLE, { x: 9, y: -9 })).toEqual({ x: 0, y: 100, zoom: 100 });
});

test('zooming ends at the whole photo, centred, and at the greatest zoom', () => {
  const allTheWay = (way) =>
    Array.from({ length: 30 }).reduce((now) => zoomed(WIDE, now, way), { ...MIDDLE, x: 30 });
  expect(allTheWay(-1)).toEqual({ x: 50, y: 50, zoom: 50 });
  expect(allTheWay(1)).toEqual({ x: 30, y: 50, zoom: 500 });
});

test('after any moves the preview is what the shell cuts, and has no needless gap', () => {
  const length = fc.double({ min: -3, max: 3, noNaN: true });
  const change = fc.oneof(fc.constantFrom(1, 1, -1), fc.record({ x: length, y: length }));
  fc.assert(
    fc.property(fc.constantFrom(0.5, 1, 1.5), fc.array(change), (aspect, changes) => {
      const photo = { ...WIDE, aspect };
      const framing = changes.reduce(
        (now, by) => (typeof by === 'number' ? zoomed : moved)(photo, now, by),
        MIDDLE,
      );
      const place = placeOf(photo, framing);
      for (const [key, pixels] of Object.entries(tileOf(photo, framing).place))
        expect(place[key] * DISH_SIDE).toBeCloseTo(pixels);
      if (framing.zoom < 100) return;
      const { x, y, width, height } = place;
      expect(Math.max(x, y, 1 - x - width, 1 - y - height)).toBeLessThan(1e-9);
    }),
    { seed: 1 },
  );
});
