import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { APP_URL } from '../../electron/appFiles.ts';
import { attachToWindow, startWindowManager } from '../../scripts/driver/desktop.ts';
import { heading } from '../../scripts/driver/menus.ts';
import { watchForErrors } from '../../scripts/driver/page.ts';
import { isRoot } from '../../scripts/lib/system.ts';
import { electron, preparePage } from './desktop.ts';
import { withProjectCopy } from './projectCopy.ts';

export const SANDBOX_SWITCHES = isRoot() ? ['--no-sandbox'] : [];

base.skip(process.platform !== 'linux', 'The packaged app is tested on Linux');

export const test = base.extend({
  /** The one that $CREASE_CAFE_PROGRAM names, as an installed deb's, or else one packed just now. */
  program: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const named = process.env.CREASE_CAFE_PROGRAM;
      if (named) return use(realpathSync(named));
      base.skip('whyNot' in electron, electron.whyNot);
      await withProjectCopy((cwd) => {
        const folder = path.join(cwd, 'release');
        execFileSync(
          process.execPath,
          ['--import', 'tsx', 'scripts/dist/main.ts', '--out', folder, 'dir'],
          { cwd },
        );
        const unpacked = readdirSync(folder).find((name) => name.endsWith('-unpacked'));
        return use(path.join(folder, unpacked, 'crease-cafe'));
      });
    },
    { scope: 'worker' },
  ],
  open: async ({ program }, use, testInfo) => {
    const manager = startWindowManager();
    const home = testInfo.outputPath('config');
    const ends = [];
    await use(async (args = [], env = {}) => {
      const app = spawn(program, [...SANDBOX_SWITCHES, '--remote-debugging-port=0', ...args], {
        cwd: tmpdir(),
        env: { ...process.env, XDG_CONFIG_HOME: home, ...env },
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      const exited = once(app, 'exit');
      ends.push(() => app.kill() && exited);
      const { page, printed } = await attachToWindow(app.stderr);
      const errors = watchForErrors(page, APP_URL);
      await preparePage(page);
      await expect(heading(page, 'Crease Café')).toBeVisible();
      return { page, errors, home, printed };
    });
    for (const end of ends) await end();
    manager.kill();
  },
});
