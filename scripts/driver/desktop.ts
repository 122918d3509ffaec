// Starts the game in Electron, or connects to one that is running.

import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { _electron, chromium, type ElectronApplication, type Page } from '@playwright/test';
import { APP_URL } from '../../electron/appFiles.ts';
import type { Extent } from '../../renderer/table/layout/geometry.ts';
import { MissingTool } from '../lib/cli.ts';
import { electronEnvironment, findElectron } from '../lib/electron.ts';
import { onVirtualDisplay } from '../lib/system.ts';
import { desktopPackages, providePackages } from '../lib/testTools.ts';
import { TIMEOUT_MS, watchForErrors } from './page.ts';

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

export async function connectToPage(address: string): Promise<Page> {
  // Playwright's defaults set up downloads, which Electron does not have.
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  page.setDefaultTimeout(TIMEOUT_MS);
  return page;
}
