import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { ElectronApplication, Page } from '@playwright/test';
import { expect } from '@playwright/test';
import { APP_URL } from '../../electron/appFiles.ts';
import { connectToPage, launchElectron, startWindowManager } from '../../scripts/driver/desktop.ts';
import { fixSeed } from '../../scripts/driver/page.ts';
import { electronArguments, findElectron } from '../../scripts/lib/electron.ts';
import { installClock } from './clock.ts';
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

/** Playwright cannot reuse a page that has crashed, so this connects to the one that replaces it. */
export async function pageAfterCrash(
  app: ElectronApplication,
  crash: () => Promise<unknown>,
): Promise<Page> {
  const state = await app.evaluateHandle(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const state = { hasReloaded: false };
    webContents.once('render-process-gone', () =>
      webContents.once('did-finish-load', () => {
        state.hasReloaded = true;
      }),
    );
    return state;
  });
  const folder = await app.evaluate(({ app }) => app.getPath('userData'));
  await crash();
  await expect.poll(() => state.evaluate(({ hasReloaded }) => hasReloaded)).toBe(true);
  const [port] = readFileSync(path.join(folder, 'DevToolsActivePort'), 'utf8').split('\n');
  return connectToPage(`http://127.0.0.1:${port}`);
}

/** `name` is a type of process, such as `GPU` or `Tab`, or the name of a service. */
export function pidsOf(app: ElectronApplication, name: string): Promise<number[]> {
  return app.evaluate(
    ({ app }, wanted) =>
      app
        .getAppMetrics()
        .filter((process) => [process.type, process.name, process.serviceName].includes(wanted))
        .map(({ pid }) => pid),
    name,
  );
}
