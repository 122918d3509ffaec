// Starts the game in Electron, or connects to one that is running.

import { type ChildProcess, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { _electron, chromium, type ElectronApplication, type Page } from '@playwright/test';
import { APP_URL } from '../../electron/appFiles.ts';
import type { Extent } from '../../renderer/table/layout/geometry.ts';
import { electronEnvironment, findElectron } from '../lib/electron.ts';
import { desktopPackages, MissingTool, providePackages } from '../lib/testTools.ts';
import { onVirtualDisplay } from '../lib/virtualDisplay.ts';
import { expect, TIMEOUT_MS, watchForErrors } from './page.ts';

export interface Desktop {
  readonly app: ElectronApplication;
  readonly page: Page;
  /** The list that `watchForErrors` fills. */
  readonly errors: string[];
}

/** Only a window manager can make a window full screen, and a virtual display has none. */
export function startWindowManager(): ChildProcess {
  return spawn('openbox', { stdio: 'ignore' });
}

/** Runs `work` on a virtual display of its own, and gives it the path of Electron's binary. */
export function onVirtualDesktop<Result>(
  work: (electron: string) => Promise<Result>,
  screen?: Extent,
): Promise<Result> {
  if (process.platform !== 'linux') throw new MissingTool('This runs only on Linux.');
  const electron = findElectron();
  if ('whyNot' in electron) throw new MissingTool(`${electron.whyNot}.`);
  providePackages(desktopPackages(electron.binary));

  return onVirtualDisplay(() => {
    // The window manager ends when its display does.
    startWindowManager().unref();
    return work(electron.binary);
  }, screen);
}

/** Resolves as soon as there is a window. The caller closes the app. */
export async function launchElectron(
  executablePath: string,
  args: string[],
  variables: Record<string, string> = {},
): Promise<Desktop> {
  const env = { ...electronEnvironment(), ...variables } as Record<string, string>;
  const app = await _electron.launch({ executablePath, args, env });
  const page = await app.firstWindow();
  page.setDefaultTimeout(TIMEOUT_MS);
  return { app, page, errors: watchForErrors(page, APP_URL) };
}

/**
 * Connects to an Electron that Playwright cannot start: one behind a launcher, or with its fuses
 * set. It must run with `--remote-debugging-port=0`, and `stderr` is its standard error.
 */
export async function attachToWindow(stderr: Readable): Promise<{ page: Page; printed: string }> {
  let printed = '';
  const address = await new Promise<string>((resolve, reject) => {
    stderr.on('end', () => reject(new Error(`Electron did not start:\n${printed}`)));
    stderr.on('data', (text) => {
      printed += text;
      const found = /DevTools listening on (\S+)\s/.exec(printed);
      if (found) resolve(found[1]);
    });
  });
  return { page: await connectToPage(address), printed };
}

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

async function connectToPage(address: string): Promise<Page> {
  // Playwright's defaults set up downloads, which Electron does not have.
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  page.setDefaultTimeout(TIMEOUT_MS);
  return page;
}
