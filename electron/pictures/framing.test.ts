import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISH_SIDE, framingOf } from './framing.ts';
import { boxOn, CLEAR, photo, RED, thumbnailOf } from './testing/thumbnails.ts';

function reachOf({ place }, thumbnail, x, y) {
  return Math.hypot(
    place.x + (x * place.width) / thumbnail.width - DISH_SIDE / 2,
    place.y + (y * place.height) / thumbnail.height - DISH_SIDE / 2,
  );
}

test('an opaque picture is kept whole, as a photo', () => {
  const size = { width: 1280, height: 720 };
  expect(framingOf(thumbnailOf(160, 90, photo), 'dish')).toEqual({
    ...size,
    place: { x: 0, y: 0, ...size },
    isPhoto: true,
  });
});

test('a cut-out is no photo, and fills the dish’s disc with its outline', () => {
  const thumbnail = boxOn(CLEAR);
  const framing = framingOf(thumbnail, 'dish');
  const reach = reachOf(framing, thumbnail, 50, 40) + framing.outline;
  expect(framing.isPhoto).toBeUndefined();
  expect(reach).toBeLessThanOrEqual(DISH_SIDE / 2);
  expect(reach).toBeGreaterThan(0.47 * DISH_SIDE);
});

test('a logo keeps its shape, and loses its empty margin', () => {
  const { width, height, place } = framingOf(boxOn(CLEAR), 'logo');
  expect([width / height, place.x / width, place.y / height]).toEqual([2, -0.25, -1]);
});

test('a picture with nothing in it is refused', () => {
  const empty = thumbnailOf(8, 8, () => CLEAR);
  expect(() => framingOf(empty, 'dish')).toThrow('blank');
});

test('no shape of picture is ever stretched, or scaled to nothing', () => {
  const side = fc.integer({ min: 1, max: 160 });
  const looks = fc.constantFrom(
    photo,
    () => RED,
    (x, y) => (x + y === 0 ? RED : CLEAR),
  );
  fc.assert(
    fc.property(side, side, looks, fc.constantFrom('dish', 'logo'), (across, down, look, kind) => {
      const { width, height, place } = framingOf(thumbnailOf(across, down, look), kind);
      expect(place.width / place.height).toBeCloseTo(across / down);
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(1);
    }),
    { seed: 1, numRuns: 40 },
  );
});
