import { expect, test } from 'vitest';
import { around, overlaps } from './geometry.ts';
import { layOutPhone } from './phone.ts';

const SIZES = [
  [320, 480],
  [360, 560],
  [390, 664],
  [430, 840],
  [768, 950],
  [700, 700],
  [1280, 720],
];

test.each([...SIZES, ...SIZES.map((size) => size.toReversed())])(
  'at %i×%i everything fits, and nothing overlaps',
  (width, height) => {
    const { panel, seat } = layOutPhone({ width, height });
    const all = around(panel, seat.bounds);
    expect(overlaps(panel, seat.bounds)).toBe(false);
    expect(
      Math.min(all.x, all.y, width - all.x - all.width, height - all.y - all.height),
    ).toBeGreaterThanOrEqual(0);
  },
);

test('the mat fills a phone’s width, or on its side its height', () => {
  expect(layOutPhone({ width: 390, height: 664 }).seat.mat.rect.width).toBeGreaterThan(0.95 * 390);
  expect(layOutPhone({ width: 750, height: 342 }).seat.mat.rect.height).toBeGreaterThan(0.95 * 342);
});
