import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from '@playwright/test';
import { heading } from '../scripts/driver/menus.ts';
import { withProjectCopy } from './support/projectCopy.ts';

/** Runs the launcher until it names an address, opens that, and gives the line that named it. */
async function launchAndOpen(page, cwd, env) {
  const launcher = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.ts'], {
    cwd,
    env: { ...process.env, BROWSER: 'none', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(launcher, 'exit');
  try {
    for await (const line of createInterface({ input: launcher.stdout })) {
      const [url] = line.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
      if (!url) continue;
      await page.goto(url);
      await expect(heading(page, 'Crease Café')).toBeVisible();
      return line;
    }
    return 'The launcher ended without an address';
  } finally {
    launcher.kill();
    await exited;
  }
}

test('without Electron the launcher says so in a line, and serves the game on loopback', async ({
  page,
}, testInfo) => {
  const line = await withProjectCopy((folder) =>
    launchAndOpen(page, folder, {
      DISPLAY: ':0',
      ELECTRON_OVERRIDE_DIST_PATH: testInfo.outputPath('empty'),
    }),
  );
  expect(line).toMatch(/^There is no Electron at .*, so the game opens in your browser: http/);
});

test('with no display it prints the address', { tag: '@full' }, async ({ page }) => {
  test.skip(process.platform !== 'linux', 'Only Linux can be without a display');
  const line = await withProjectCopy((folder) =>
    launchAndOpen(page, folder, { DISPLAY: '', WAYLAND_DISPLAY: '' }),
  );
  expect(line).toMatch(/^There is no display here\. Open the game at http/);
});
