import { expect, test } from '@playwright/test';
import { HOUSE_MENU } from '../engine/puzzle/decks.ts';
import {
  distanceBetween,
  distanceFromOwnMirrorings,
  pairsOf,
  rasterise,
  rasteriseDishes,
  reachOf,
  SMALL,
  svgOf,
} from '../scripts/art/dishPictures.ts';

const LEAST_IN_OUTLINE = 0.24;
const LEAST_IN_GREY = 0.25;
const LEAST_FROM_OWN_MIRRORING = 0.15;
const LARGE = 200;

const redrawn = (svg, transform) => svg.replace('<g transform="', `<g transform="${transform} `);

test('no dish comes near another in outline or in grey, however it is mirrored', async ({
  page,
}) => {
  const pairs = pairsOf(await rasteriseDishes(page, SMALL));
  expect(pairs).toHaveLength(120);
  expect(pairs.filter(({ outline }) => outline < LEAST_IN_OUTLINE)).toEqual([]);
  expect(pairs.filter(({ grey }) => grey < LEAST_IN_GREY)).toEqual([]);
});

test('a copy that is mirrored, recoloured and a little smaller counts as too near', async ({
  page,
}) => {
  const fish = svgOf('fish');
  const copy = redrawn(fish, 'translate(99 1) scale(-0.98 0.98)').replaceAll('#5aaaf0', '#f08a5a');
  const { outline, grey } = distanceBetween(
    await rasterise(page, fish, SMALL),
    await rasterise(page, copy, SMALL),
  );
  expect(outline).toBeLessThan(LEAST_IN_OUTLINE);
  expect(grey).toBeLessThan(LEAST_IN_GREY);
});

test('every dish shows how it is mirrored', async ({ page }) => {
  for (const [dish, picture] of await rasteriseDishes(page, SMALL)) {
    expect(distanceFromOwnMirrorings(picture).grey, dish).toBeGreaterThan(LEAST_FROM_OWN_MIRRORING);
  }
});

test('every dish fills its disc and keeps inside it', { tag: '@full' }, async ({ page }) => {
  for (const [dish, picture] of await rasteriseDishes(page, LARGE)) {
    expect(reachOf(picture), dish).toBeGreaterThan(0.9);
    expect(reachOf(picture), dish).toBeLessThanOrEqual(1);
  }
  const shifted = await rasterise(page, redrawn(svgOf('doughnut'), 'translate(5 5)'), LARGE);
  expect(reachOf(shifted)).toBeGreaterThan(1);
});

test('every dish is drawn in the same square, with no filter', () => {
  for (const dish of HOUSE_MENU) {
    expect(svgOf(dish), dish).toContain('viewBox="0 0 100 100" width="100" height="100"');
    expect(svgOf(dish), dish).not.toContain('filter');
  }
});
