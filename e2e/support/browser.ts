import { expect } from '@playwright/test';
import { openGame } from '../../scripts/driver/browser.ts';
import { skipTime } from '../../scripts/driver/page.ts';
import { serveGame } from '../../scripts/lib/serve.ts';
import { installClock } from './clock.ts';
import { test as base } from './dishReader.ts';
import { limitDrawing, suspendAudio } from './drawing.ts';

/** Longer than the title screen's opening. */
export const OPENING_MS = 7000;

/** For a test that prepares its page before it calls `open`. It fails on any error or request. */
export const testFromBlankPage = base.extend({
  gameUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, close } = await serveGame();
      await use(url);
      await close();
    },
    { scope: 'worker' },
  ],
  /** For tests of the title screen's pixels. Others call `startDrawing` when they need a picture. */
  isDrawn: [false, { option: true }],
  isHeard: [false, { option: true }],
  open: async ({ page, gameUrl, isDrawn, isHeard }, use) => {
    if (!isHeard) await suspendAudio(page);
    await limitDrawing(page, isDrawn);
    await installClock(page);
    let errors = [];
    await use(async ({ settings, skipsOpening = true } = {}) => {
      errors = await openGame(page, gameUrl, { settings });
      if (skipsOpening) await skipTime(page, OPENING_MS);
    });
    expect(errors).toEqual([]);
    // The next test gets the same page, with any button that is still down.
    for (const button of ['left', 'right']) await page.mouse.up({ button });
  },
});

/** Starts on the title screen of the built game. */
export const test = testFromBlankPage.extend({
  titleScreen: [async ({ open }, use) => use(await open()), { auto: true }],
});
