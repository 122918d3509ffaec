import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { _electron, type Page } from '@playwright/test';
import { now } from '../../electron/mice/clock.ts';
import { ClockOffset } from '../../electron/mice/page/clockOffset.ts';
import { electronArguments, electronEnvironment, findElectron } from '../lib/electron.ts';
import { desktopPackages, MissingTool, providePackages } from '../lib/testTools.ts';
import { onVirtualDisplay } from '../lib/virtualDisplay.ts';

const CLOCK_PINGS = 64;

/** React tells its developer tools of every commit, also in a production build. */
const COUNT_COMMITS = `
  window.reactCommits = 0;
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: () => window.reactCommits++,
  };`;

/** Runs `work` on the built game in Electron, with a display and a data folder of its own. */
export function withGame<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  if (process.platform !== 'linux') throw new MissingTool('The benchmark runs only on Linux.');
  const electron = findElectron();
  if ('whyNot' in electron) throw new MissingTool(`${electron.whyNot}.`);
  providePackages(desktopPackages(electron.binary));

  return onVirtualDisplay(async () => {
    // It ends with the display.
    spawn('openbox', { stdio: 'ignore' }).unref();
    const data = mkdtempSync(path.join(tmpdir(), 'crease-cafe-'));
    const app = await _electron.launch({
      executablePath: electron.binary,
      args: [...electronArguments(), `--user-data-dir=${data}`],
      env: electronEnvironment() as Record<string, string>,
    });
    try {
      const page = await app.firstWindow();
      await page.waitForLoadState();
      await page.addInitScript(COUNT_COMMITS);
      await page.reload();
      return await work(page);
    } finally {
      await app.close();
      rmSync(data, { recursive: true, force: true });
    }
  });
}

export async function reactCommits(page: Page): Promise<number> {
  const commits = await page.evaluate<number>('window.reactCommits');
  if (!commits) throw new Error('React’s commits are not being counted');
  return commits;
}

/** How far this process's clock is ahead of the page's. */
export async function clockOffsetTo(page: Page): Promise<ClockOffset> {
  const session = await page.context().newCDPSession(page);
  const offset = new ClockOffset();
  for (let ping = 0; ping < CLOCK_PINGS; ping++) {
    const askedAt = now();
    const { result } = await session.send('Runtime.evaluate', { expression: 'performance.now()' });
    offset.add({ askedAt, answeredAt: result.value }, now());
  }
  await session.detach();
  return offset;
}
