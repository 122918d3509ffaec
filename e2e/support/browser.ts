import { expect } from '@playwright/test';
import { openGame } from '../../scripts/driver/browser.ts';
import { serveGame } from '../../scripts/lib/serve.ts';
import { test as base } from './dishReader.ts';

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
    const troubles = await openGame(page, gameUrl);
    await use(page);
    expect(troubles).toEqual([]);
  },
});
