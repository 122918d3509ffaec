import { expect } from '@playwright/test';
import { APP_URL } from '../../electron/appFiles.ts';
import { installClock } from '../../scripts/driver/clock.ts';
import { launchElectron, startWindowManager } from '../../scripts/driver/desktop.ts';
import { fixSeed } from '../../scripts/driver/page.ts';
import { electronArguments, findElectron } from '../../scripts/lib/electron.ts';
import { test as base } from './dishReader.ts';
import { limitDrawing, suspendAudio } from './drawing.ts';

export const electron = findElectron();

/** With `isReal`, time, drawing and sound are left as a player has them. */
export async function preparePage(page, { isReal = false, isDrawn = false } = {}) {
  await page.waitForURL(`${APP_URL}**`, { waitUntil: 'commit' });
  if (!isReal)
    await Promise.all([limitDrawing(page, isDrawn), installClock(page), suspendAudio(page)]);
  await fixSeed(page);
}

/** Starts the built game in Electron, with a data folder of the test's own. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  launchArguments: async ({}, use, testInfo) => {
    testInfo.skip('whyNot' in electron, electron.whyNot);
    const manager = process.platform === 'linux' ? startWindowManager() : null;
    await use([...electronArguments(), `--user-data-dir=${testInfo.outputPath('data')}`]);
    manager?.kill();
  },
  launch: async ({ launchArguments }, use) => {
    const apps = [];
    await use(async (options) => {
      const { app, page, errors } = await launchElectron(electron.binary, launchArguments);
      apps.push(app);
      await preparePage(page, options);
      await expect(page.locator('h1')).toBeVisible();
      return { app, page, errors };
    });
    for (const app of apps) await app.close();
  },
});
