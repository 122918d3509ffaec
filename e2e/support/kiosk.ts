import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeKioskFile } from '../../scripts/driver/dataFolder.ts';
import { launchElectron } from '../../scripts/driver/desktop.ts';
import { test as base, electron, preparePage } from './desktop.ts';

export const PIN = '2468';

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  dataFolder: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath('data');
    mkdirSync(folder, { recursive: true });
    await use(folder);
  },
  /**
   * Starts the built game with `--kiosk`, and resolves once its page has loaded. A test's first
   * launch writes kiosk.json with `settings` and `pin` (null for none), and later ones find the
   * folder as it was left. `text` is written as kiosk.json instead, at any launch.
   */
  launchKiosk: async ({ launchArguments, dataFolder }, use) => {
    const apps = [];
    await use(async ({ settings = {}, pin = PIN, text = null, flags = [], env = {} } = {}) => {
      if (text !== null) writeFileSync(path.join(dataFolder, 'kiosk.json'), text);
      else if (apps.length === 0) await writeKioskFile(dataFolder, pin, settings);
      const { app, page, errors } = await launchElectron(
        electron.binary,
        [...launchArguments, '--kiosk', ...flags],
        // Start at login must not reach the folder of whoever runs the tests.
        { XDG_CONFIG_HOME: path.join(dataFolder, 'config'), ...env },
      );
      apps.push(app);
      await preparePage(page);
      await page.waitForLoadState();
      return { app, page, errors };
    });
    for (const app of apps) await app.close();
  },
});

/** Calls the main process directly, as the page does. */
export function call(page, name, ...args) {
  return page.evaluate((called) => desktop.call(...called), [name, ...args]);
}
