import { expect } from '@playwright/test';
import { serveGame } from '../../scripts/lib/serve.ts';
import { test as base } from './dishReader.ts';
import { fixSeed, watchForTrouble } from './watch.ts';

/** Every test starts on the title screen of the built game, and fails on any trouble. */
export const test = base.extend({
  gameUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, close } = await serveGame();
      await use(url);
      await close();
    },
    { scope: 'worker' },
  ],
  page: async ({ page, gameUrl }, use) => {
    const troubles = watchForTrouble(page, gameUrl);
    await page.addInitScript(fixSeed);
    await page.goto(gameUrl);
    await expect(page.getByRole('heading', { name: 'Crease Café' })).toBeVisible();
    await expect(page.locator('canvas')).toHaveCSS('width', '1280px');
    await use(page);
    expect(troubles).toEqual([]);
  },
});
