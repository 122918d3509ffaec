import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISH_SIDE, framingOf, PLATE_RADIUS } from './framing.ts';

const CLEAR = [0, 0, 0, 0];
const WHITE = [255, 255, 255, 255];
const RED = [200, 0, 0, 255];
const photo = (x, y) => [(x * 97) % 256, (y * 53) % 256, (x * y) % 256, 255];

function thumbnailOf(width, height, colourAt) {
  const pixels = Array.from({ length: width * height }, (_, at) =>
    colourAt(at % width, Math.floor(at / width)),
  );
  return { width, height, pixels: pixels.flat() };
}

/** A red box from 10 to 50 across and from 20 to 40 down, far from the middle of 160 by 120. */
const boxOn = (backdrop) =>
  thumbnailOf(160, 120, (x, y) => (x >= 10 && x < 50 && y >= 20 && y < 40 ? RED : backdrop));

function reachOf({ place }, thumbnail, x, y) {
  return Math.hypot(
    place.x + (x * place.width) / thumbnail.width - DISH_SIDE / 2,
    place.y + (y * place.height) / thumbnail.height - DISH_SIDE / 2,
  );
}

test('a photo fills the plate, and is cropped at its ends alone', () => {
  const { plate, place } = framingOf(thumbnailOf(160, 90, photo), 'dish');
  expect(plate.radius).toBe(PLATE_RADIUS);
  expect(place.height).toBeCloseTo(2 * PLATE_RADIUS);
  expect(place.x + place.width / 2).toBeCloseTo(DISH_SIDE / 2);
});

test('a long, thin picture lies whole on the plate', () => {
  const thumbnail = thumbnailOf(160, 20, photo);
  const reach = reachOf(framingOf(thumbnail, 'dish'), thumbnail, 0, 0);
  expect(reach).toBeLessThanOrEqual(PLATE_RADIUS);
  expect(reach).toBeGreaterThan(0.95 * PLATE_RADIUS);
});

test('a thing on a plain backdrop is centred, on a plate of that colour', () => {
  const thumbnail = boxOn(WHITE);
  const framing = framingOf(thumbnail, 'dish');
  expect(framing.plate.colour).toBe('rgb(255 255 255)');
  expect(reachOf(framing, thumbnail, 30, 30)).toBeCloseTo(0);
  expect(reachOf(framing, thumbnail, 10, 20)).toBeLessThan(PLATE_RADIUS);
  expect(reachOf(framing, thumbnail, 10, 20)).toBeGreaterThan(0.9 * PLATE_RADIUS);
});

test('a cut-out has no plate, and fills the dish’s disc with its outline', () => {
  const thumbnail = boxOn(CLEAR);
  const framing = framingOf(thumbnail, 'dish');
  const reach = reachOf(framing, thumbnail, 50, 40) + framing.outline;
  expect(framing.plate).toBeUndefined();
  expect(reach).toBeLessThanOrEqual(DISH_SIDE / 2);
  expect(reach).toBeGreaterThan(0.47 * DISH_SIDE);
});

test('a logo keeps its shape, and loses its empty margin', () => {
  const { width, height, place, plate } = framingOf(boxOn(CLEAR), 'logo');
  expect([width / height, place.x / width, place.y / height]).toEqual([2, -0.25, -1]);
  expect(plate).toBeUndefined();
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
