import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { DEFAULT_PREFERENCES } from '../../../engine/formats/preferences.ts';
import { bundlePage } from '../../../scripts/lib/bundle.ts';
import { IS_FULL_RUN } from '../../../scripts/lib/fullTests.ts';
import { CACHE } from '../../../scripts/lib/paths.ts';
import { serveGame } from '../../../scripts/lib/serve.ts';
import { testFromBlankPage } from '../browser.ts';
import { Tour } from './tour.ts';

const test = testFromBlankPage.extend({
  isDrawn: Boolean(process.env.TOUR_PICTURES),
  gameUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { parallelIndex }) => {
      const folder = path.join(CACHE, `tour-${parallelIndex}`);
      await bundlePage(fileURLToPath(new URL('page', import.meta.url)), folder);
      const { url, close } = await serveGame(undefined, folder);
      await use(url);
      await close();
    },
    { scope: 'worker' },
  ],
});

/** Opens one of page/screens.ts, in place of whatever is open. */
export function mount(page: Page, name: string, options?: object) {
  return page.evaluate(([name, options]) => window.mount(name, options), [name, options]);
}

const APPEARANCES = Object.entries({
  'as it comes': {},
  'with larger text and high contrast': { hasLargeText: true, hasHighContrast: true },
});

let tours = 0;

/** Walks one way through the game, and wants no fault found. Quick runs take turns in appearance. */
export function tourOf(what: string, walk: (page: Page, tour: Tour) => Promise<void>) {
  const inTurn = APPEARANCES[tours++ % APPEARANCES.length];
  for (const [name, appearance] of IS_FULL_RUN ? APPEARANCES : [inTurn]) {
    test(`${what}, ${name}`, async ({ page, open }) => {
      await open({ settings: { ...DEFAULT_PREFERENCES, motion: 'reduced', ...appearance } });
      const tour = await Tour.of(page);
      try {
        await walk(page, tour);
      } finally {
        // Also where the walk got stuck, since a fault may be why.
        expect.soft(tour.faults).toEqual([]);
      }
    });
  }
}
