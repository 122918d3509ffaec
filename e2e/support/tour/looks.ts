import { expect, type Page } from '@playwright/test';
import { DEFAULT_PREFERENCES } from '../../../engine/formats/preferences.ts';
import { test } from '../browser.ts';
import { Tour } from './tour.ts';

const LOOKS = {
  'as it comes': {},
  'with larger text and high contrast': { hasLargeText: true, hasHighContrast: true },
};

/** Walks one way through the game in a browser, once for each look, and wants no fault found. */
export function tourOf(what: string, walk: (page: Page, tour: Tour) => Promise<void>) {
  for (const [name, look] of Object.entries(LOOKS)) {
    // A still, plain picture leaves the processor to the texts.
    const settings = { ...DEFAULT_PREFERENCES, motion: 'reduced', quality: 'low', ...look };
    const localStorage = [{ name: 'crease-cafe/settings', value: JSON.stringify(settings) }];
    const testWithLook = test.extend({
      storageState: ({ gameUrl }, use) =>
        use({ cookies: [], origins: [{ origin: gameUrl, localStorage }] }),
    });
    testWithLook(`${what}, ${name}`, async ({ page }) => {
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
