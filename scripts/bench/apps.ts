import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { writeAtomically } from '../../electron/storage/writeAtomically.ts';
import {
  DEFAULT_PREFERENCES,
  type Preferences,
  writePreferences,
} from '../../engine/formats/preferences.ts';
import type { Extent } from '../../renderer/layout/geometry.ts';
import type { XPointer } from '../driver/xPointer.ts';
import { electronArguments, electronEnvironment, findElectron } from '../lib/electron.ts';
import { desktopPackages, MissingTool, providePackages } from '../lib/testTools.ts';
import { onVirtualDisplay } from '../lib/virtualDisplay.ts';
import { type Baseline, baselinePage, nodeScript, pageScript } from './bundle.ts';
import { withPointers } from './mouse.ts';
import { WINDOW } from './window.ts';

/** A way to start Electron. */
export interface App {
  readonly args: readonly string[];
  readonly settings?: Preferences;
}

export function game(settings: Partial<Preferences> = {}, flags: readonly string[] = []): App {
  return {
    args: [...electronArguments(), ...flags],
    settings: { ...DEFAULT_PREFERENCES, ...settings },
  };
}

export function baseline(page: Baseline, flags: readonly string[] = []): App {
  const shell = electronArguments(nodeScript('baseline/shell'));
  return { args: [...shell, `--page=${baselinePage(page)}`, ...flags] };
}

/**
 * Runs `work` on the app's page, with the probe in it and five X pointers plugged in. The window
 * fills a display of its own, so that no pointer can stray off it.
 */
export function withPage<Result>(
  app: App,
  work: (page: Page, pointers: readonly XPointer[]) => Promise<Result>,
): Promise<Result> {
  return onDesktop(
    (executablePath) =>
      withDataFolder(app, async (args) => {
        // A heap snapshot stops the page for longer than the watchdog would wait.
        const env = { ...electronEnvironment(), CREASE_CAFE_ALLOW_HANGS: '1' };
        const running = await _electron.launch({ executablePath, args, env });
        try {
          const page = await probedPageOf(running);
          return await withPointers((pointers) => work(page, pointers));
        } finally {
          await running.close();
        }
      }),
    WINDOW,
  );
}

async function probedPageOf(running: ElectronApplication): Promise<Page> {
  const page = await running.firstWindow();
  await page.waitForLoadState();
  await running.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setFullScreen(true),
  );
  await page.waitForFunction(() => innerWidth === screen.width && innerHeight === screen.height);
  await page.addInitScript({ path: pageScript('page/probe') });
  await page.reload();
  return page;
}

/** Gives `work` Electron's binary, and a virtual display with a window manager. */
export function onDesktop<Result>(
  work: (electron: string) => Promise<Result>,
  screen?: Extent,
): Promise<Result> {
  if (process.platform !== 'linux') throw new MissingTool('The benchmark runs only on Linux.');
  const electron = findElectron();
  if ('whyNot' in electron) throw new MissingTool(`${electron.whyNot}.`);
  providePackages(desktopPackages(electron.binary));

  return onVirtualDisplay(() => {
    // It ends with the display.
    spawn('openbox', { stdio: 'ignore' }).unref();
    return work(electron.binary);
  }, screen);
}

/** Gives `work` the arguments that start the app with a new data folder. */
export async function withDataFolder<Result>(
  { args, settings }: App,
  work: (args: string[]) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(path.join(tmpdir(), 'crease-cafe-'));
  if (settings) writeAtomically(path.join(folder, 'settings.json'), writePreferences(settings));
  try {
    return await work([...args, `--user-data-dir=${folder}`]);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
