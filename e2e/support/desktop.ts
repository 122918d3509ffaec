import { spawn } from 'node:child_process';
import { _electron, expect } from '@playwright/test';
import { APP_URL } from '../../electron/appFiles.ts';
import {
  electronArguments,
  electronEnvironment,
  findElectron,
} from '../../scripts/lib/electron.ts';
import { test as base } from './dishReader.ts';
import { heading } from './menus.ts';
import { fixSeed, watchForTrouble } from './watch.ts';

export const electron = findElectron();

/** Starts the built game in Electron, with a data folder of the test's own. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  launchArguments: async ({}, use, testInfo) => {
    testInfo.skip('whyNot' in electron, electron.whyNot);
    // Only a window manager can make a window full screen, and a virtual display has none.
    const manager = process.platform === 'linux' ? spawn('openbox', { stdio: 'ignore' }) : null;
    await use([...electronArguments(), `--user-data-dir=${testInfo.outputPath('data')}`]);
    manager?.kill();
  },
  launch: async ({ launchArguments }, use) => {
    const apps = [];
    await use(async () => {
      const app = await _electron.launch({
        executablePath: electron.binary,
        args: launchArguments,
        env: electronEnvironment(),
      });
      apps.push(app);
      const page = await app.firstWindow();
      const troubles = watchForTrouble(page, APP_URL);
      page.setDefaultTimeout(90_000);
      await expect(heading(page, 'Crease Café')).toBeVisible();
      await page.evaluate(fixSeed);
      return { app, page, troubles };
    });
    for (const app of apps) await app.close();
  },
});
