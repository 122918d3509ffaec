// Starts the game, or a baseline that it is compared with.

import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import type { Preferences } from '../../engine/formats/preferences.ts';
import { withDataFolder, writeSettings } from '../driver/dataFolder.ts';
import { launchElectron, onVirtualDesktop } from '../driver/desktop.ts';
import { WINDOW } from '../driver/window.ts';
import { withFivePointers, type XPointer } from '../driver/xPointer.ts';
import { buildNodeScript, buildPageScript } from '../lib/bundle.ts';
import { electronArguments } from '../lib/electron.ts';
import { BUILT_RENDERER, BUILT_SHELL, CACHE, ROOT } from '../lib/paths.ts';

/** Fills a new data folder, and returns Electron's arguments. */
export type App = (folder: string) => string[];

export function game(settings: Partial<Preferences> = {}, flags: string[] = []): App {
  return (folder) => {
    writeSettings(folder, settings);
    return [...electronArguments(), ...flags, `--user-data-dir=${folder}`];
  };
}

export async function baseline(name: 'bareScene' | 'blank', flags: string[] = []): Promise<App> {
  const shell = await buildNodeScript('bench/processes/baselineShell.ts');
  const script = await buildPageScript(`bench/page/${name}.ts`);
  const page = path.join(path.dirname(script), `${name}.html`);
  writeFileSync(page, pageAround(script));
  const args = [...electronArguments(shell), `--page=${page}`, ...flags];
  return (folder) => [...args, `--user-data-dir=${folder}`];
}

/** A copy of the game with the bare scene for its page, which so hears each mouse as the game does. */
export async function bareSceneWithMice(): Promise<App> {
  const script = await buildPageScript('bench/page/bareScene.ts');
  const copy = path.join(CACHE, 'bare-game');
  const inCopy = (file: string): string => path.join(copy, path.relative(ROOT, file));
  for (const file of [path.join(ROOT, 'package.json'), BUILT_SHELL])
    cpSync(file, inCopy(file), { recursive: true });
  const pageFolder = inCopy(BUILT_RENDERER);
  mkdirSync(pageFolder, { recursive: true });
  cpSync(script, path.join(pageFolder, path.basename(script)));
  writeFileSync(path.join(pageFolder, 'index.html'), pageAround(script));
  return (folder) => [...electronArguments(copy), `--user-data-dir=${folder}`];
}

function pageAround(script: string): string {
  return `<!doctype html><body><script src="${path.basename(script)}"></script>`;
}

/** Runs `work` on the app's page, with the probe in it and five X pointers plugged in. */
export async function withPage<Result>(
  argumentsIn: App,
  work: (page: Page, pointers: readonly XPointer[]) => Promise<Result>,
): Promise<Result> {
  const probe = await buildPageScript('bench/page/probe.ts');
  const run = async (electron: string, folder: string): Promise<Result> => {
    // A heap snapshot stops the page for longer than the watchdog would wait.
    const allowHangs = { CREASE_CAFE_ALLOW_HANGS: '1' };
    const { app, page } = await launchElectron(electron, argumentsIn(folder), allowHangs);
    try {
      await page.waitForLoadState();
      // The window fills its display, so that no pointer can stray off it.
      await app.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].setFullScreen(true),
      );
      await page.waitForFunction(
        () => innerWidth === screen.width && innerHeight === screen.height,
      );
      await page.addInitScript({ path: probe });
      await page.reload();
      return await withFivePointers((pointers) => work(page, pointers));
    } finally {
      await app.close();
    }
  };
  return onVirtualDesktop((electron) => withDataFolder((folder) => run(electron, folder)), WINDOW);
}

export function untilAtRest(page: Page): Promise<void> {
  return page.evaluate(() => window.probe.frames.untilAtRest());
}
