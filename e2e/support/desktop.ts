import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { _electron, chromium, expect } from '@playwright/test';
import { APP_URL } from '../../electron/appFiles.ts';
import {
  electronArguments,
  electronEnvironment,
  findElectron,
} from '../../scripts/lib/electron.ts';
import { test as base } from './dishReader.ts';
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
      await expect(page.locator('h1')).toBeVisible();
      await page.evaluate(fixSeed);
      return { app, page, troubles };
    });
    for (const app of apps) await app.close();
  },
});

/** `name` is a type of process, such as `GPU` or `Tab`, or the name of a service. */
export const pidsOf = (app, name) =>
  app.evaluate(
    ({ app }, wanted) =>
      app
        .getAppMetrics()
        .filter((process) => [process.type, process.name, process.serviceName].includes(wanted))
        .map(({ pid }) => pid),
    name,
  );

/** Playwright has no more use for a page that has crashed, so this connects anew to its successor. */
export async function pageAfterCrash(app, crash) {
  const folder = await app.evaluate(({ app, BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    globalThis.isBack = false;
    webContents.once('render-process-gone', () =>
      webContents.once('did-finish-load', () => {
        globalThis.isBack = true;
      }),
    );
    return app.getPath('userData');
  });
  await crash();
  await expect.poll(() => app.evaluate(() => globalThis.isBack)).toBe(true);
  const [port] = readFileSync(path.join(folder, 'DevToolsActivePort'), 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true });
  const [page] = browser.contexts()[0].pages();
  page.setDefaultTimeout(90_000);
  return page;
}
