import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { findPackagingErrors } from '../../scripts/dist/contents.ts';
import { press } from '../../scripts/driver/menus.ts';
import { poll } from '../../scripts/driver/page.ts';
import { all, playersAt, takeSeat } from '../../scripts/driver/party.ts';
import { XMouse } from '../../scripts/driver/pointers.ts';
import { keepOneStar, playOut, startFromLobby } from '../support/multiplayer.ts';
import { SANDBOX_SWITCHES, test } from '../support/packagedApp.ts';

test('the package is lean, names its licences, and answers flags without a display', {
  tag: '@full',
}, ({ program }) => {
  const resources = path.join(path.dirname(program), 'resources');
  expect(findPackagingErrors(resources)).toEqual([]);
  const licences = readFileSync(path.join(resources, 'LICENSES.txt'), 'utf8');
  for (const name of ['fraunces', 'nunito', 'lucide-react', 'three', 'koffi', 'x11'])
    expect(licences).toMatch(new RegExp(`^(@\\S+/)?${name} \\d`, 'm'));
  expect(licences).toContain('SIL OPEN FONT LICENSE');
  expect(readdirSync(path.join(resources, 'linux')).sort()).toEqual([
    '70-crease-cafe-mice.rules',
    'crease-cafe-kiosk.service',
    'crease-cafe.desktop',
    'crease-cafe.svg',
  ]);

  const run = (flag) =>
    spawnSync(program, [...SANDBOX_SWITCHES, flag], {
      env: { ...process.env, DISPLAY: '' },
      encoding: 'utf8',
      timeout: 60_000,
    });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--kiosk') });
  expect(run('--kiosc')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('There is no flag --kiosc'),
  });
});

test('two mice play a round in the package', { tag: '@full' }, async ({ open }) => {
  const { page, errors, home } = await open();
  await press(page, 'Full screen');
  await poll(() => page.evaluate(() => innerWidth === screen.width)).toBe(true);
  await press(page, 'Play together');
  await page.waitForFunction(() => document.pointerLockElement !== null);

  const mice = [];
  try {
    for (const number of [1, 2]) {
      const cursors = await page.locator('[data-cursor]').count();
      const mouse = await XMouse.plugIn(page, `packaged${number}`);
      mice.push(mouse);
      await expect(page.locator('[data-cursor]')).toHaveCount(cursors + 1);
      await takeSeat(page, mouse, number);
    }
    const inLobby = (await playersAt(page, [...mice, null, null, null])).slice(0, 2);
    await all(inLobby, keepOneStar);
    await startFromLobby(page, inLobby);
    await playOut(page, await playersAt(page, mice));
  } finally {
    for (const mouse of mice) await mouse.device.unplug();
  }
  expect(errors).toEqual([]);
  // The same data folder as that of `npm start`, whatever the product is called.
  expect(readdirSync(home).filter((name) => /crease/i.test(name))).toEqual(['crease-cafe']);
});

test(
  'it will not run as Node or be inspected, and its reader finds koffi',
  { tag: '@full' },
  async ({ open }, testInfo) => {
    const [script, mark, data] = ['mark.cjs', 'mark', 'data'].map((name) =>
      testInfo.outputPath(name),
    );
    writeFileSync(script, `require('fs').writeFileSync(${JSON.stringify(mark)}, '')`);
    const args = ['--inspect=0', '--data-dir', data, `--display=${process.env.DISPLAY}`];
    const { page, printed } = await open(args, {
      ELECTRON_RUN_AS_NODE: '1',
      NODE_OPTIONS: `--require ${JSON.stringify(script)}`,
      // With the display kept from it, the reader goes through koffi, as on Wayland.
      DISPLAY: '',
      // The system's loader then notes each library that a process loads, in a file for each.
      LD_DEBUG: 'files',
      LD_DEBUG_OUTPUT: testInfo.outputPath('loaded'),
    });
    expect(printed).not.toContain('Debugger listening');
    expect(existsSync(mark)).toBe(false);
    expect(readdirSync(data)).toContain('SingletonLock');

    await press(page, 'Play together');
    const loaded = () =>
      readdirSync(testInfo.outputDir)
        .filter((name) => name.startsWith('loaded'))
        .flatMap((name) =>
          readFileSync(testInfo.outputPath(name), 'utf8').match(/calling init: .*/g),
        );
    await poll(loaded).toContainEqual(expect.stringMatching(/asar\.unpacked.*koffi\.node/));
  },
);
