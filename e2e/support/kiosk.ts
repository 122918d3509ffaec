import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { _electron } from '@playwright/test';
import { APP_URL } from '../../electron/appFiles.ts';
import { DEFAULT_SAVED } from '../../electron/kiosk/file/format.ts';
import { newText } from '../../electron/kiosk/file/writing.ts';
import { hashPin } from '../../electron/kiosk/pin.ts';
import { electronEnvironment } from '../../scripts/lib/electron.ts';
import { test as base, electron } from './desktop.ts';
import { fixSeed, watchForTrouble } from './watch.ts';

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
      const file = path.join(dataFolder, 'kiosk.json');
      if (text !== null) writeFileSync(file, text);
      else if (apps.length === 0) {
        writeFileSync(
          file,
          newText({ ...DEFAULT_SAVED, ...settings, pin: pin && (await hashPin(pin)) }),
        );
      }
      const app = await _electron.launch({
        executablePath: electron.binary,
        args: [...launchArguments, '--kiosk', ...flags],
        // Start at login must not reach the folder of whoever runs the tests.
        env: { ...electronEnvironment(), XDG_CONFIG_HOME: path.join(dataFolder, 'config'), ...env },
      });
      apps.push(app);
      const page = await app.firstWindow();
      const troubles = watchForTrouble(page, APP_URL);
      page.setDefaultTimeout(90_000);
      await page.waitForURL(`${APP_URL}**`);
      await page.evaluate(fixSeed);
      return { app, page, troubles };
    });
    for (const app of apps) await app.close();
  },
});

/** Calls the main process directly, as the page does. */
export function call(page, name, ...args) {
  return page.evaluate((called) => desktop.call(...called), [name, ...args]);
}
