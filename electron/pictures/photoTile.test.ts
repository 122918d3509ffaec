import fc from 'fast-check';
import { expect, test } from 'vitest';
import { framingSchema } from '../kiosk/settings.ts';
import { DISH_SIDE } from './framing.ts';
import { tileOf, traitsOf } from './photoTile.ts';
import { boxOn, photo, RED, thumbnailOf, WHITE } from './testing/thumbnails.ts';

function tileFor(thumbnail, framing) {
  const traits = traitsOf(thumbnail);
  return tileOf(traits, framing ?? traits.automatic);
}

test('a photo fills the whole square, and is cropped at its ends alone', () => {
  expect(tileFor(thumbnailOf(160, 80, photo)).place).toEqual({
    x: -DISH_SIDE / 2,
    y: 0,
    width: 2 * DISH_SIDE,
    height: DISH_SIDE,
  });
});

test('the point that a framing names lies in the middle', () => {
  const { place } = tileFor(thumbnailOf(80, 160, photo), { x: 25, y: 75, zoom: 200 });
  expect([place.width, place.height]).toEqual([2 * DISH_SIDE, 4 * DISH_SIDE]);
  expect(place.x + 0.25 * place.width).toBe(DISH_SIDE / 2);
  expect(place.y + 0.75 * place.height).toBe(DISH_SIDE / 2);
});

test('a long, thin picture lies whole in the tile', () => {
  const { place } = tileFor(thumbnailOf(160, 20, photo));
  expect(place.width).toBeLessThanOrEqual(DISH_SIDE);
  expect(place.width).toBeGreaterThan(0.95 * DISH_SIDE);
});

test('a thing on a plain backdrop is centred and enlarged, on a tile of that colour', () => {
  const { place, tile } = tileFor(boxOn(WHITE));
  const scale = place.width / 160;
  expect(tile.ground).toBe('rgb(255 255 255)');
  expect(place.x + 30 * scale).toBeCloseTo(DISH_SIDE / 2);
  expect(place.y + 30 * scale).toBeCloseTo(DISH_SIDE / 2);
  expect((40 * scale) / DISH_SIDE).toBeCloseTo(0.86);
});

test('no photo is stretched, or framed in a way that kiosk.json would refuse', () => {
  const side = fc.integer({ min: 1, max: 160 });
  const looks = fc.constantFrom(photo, (x, y) => (x === 1 && y === 1 ? RED : WHITE));
  fc.assert(
    fc.property(side, side, looks, (across, down, look) => {
      const traits = traitsOf(thumbnailOf(across, down, look));
      const { automatic, leastZoom } = traits;
      const { place } = tileOf(traits, automatic);
      expect(place.width / place.height).toBeCloseTo(across / down);
      expect(automatic.zoom).toBeGreaterThanOrEqual(leastZoom);
      for (const zoom of [automatic.zoom, leastZoom]) framingSchema.parse({ ...automatic, zoom });
    }),
    { seed: 1, numRuns: 40 },
  );
});
