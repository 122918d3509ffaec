import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { APP_SCHEME } from '../../electron/appFiles.ts';
import { poll } from '../../scripts/driver/page.ts';
import { electronEnvironment } from '../../scripts/lib/electron.ts';
import { electron } from '../support/desktop.ts';
import { call, test } from '../support/kiosk.ts';

test.skip(process.platform !== 'linux', 'These locks and restarts are Linux’s');

const expectToRun = async (page) =>
  expect(await call(page, 'readKiosk')).toMatchObject({ isUnlocked: false });

test('a kiosk starts with a read-only TMPDIR, and still only once', async ({
  launchKiosk,
  launchArguments,
}) => {
  // Not even root can write there.
  const env = { TMPDIR: '/proc' };
  const { page } = await launchKiosk({ env });
  const { stderr } = await promisify(execFile)(electron.binary, [...launchArguments, '--kiosk'], {
    env: { ...electronEnvironment(), ...env },
    timeout: 60_000,
  });
  expect(stderr).toContain('running already');
  await expectToRun(page);
});

test('a kiosk starts where its lock cannot be made', async ({ launchKiosk, dataFolder }) => {
  // A folder in its place fails the link, as a disk without symlinks does.
  mkdirSync(path.join(dataFolder, 'SingletonSocket', 'full'), { recursive: true });
  const { page } = await launchKiosk();
  await expectToRun(page);
  expect(readdirSync(dataFolder)).not.toContain('SingletonLock');
});

test('the watchdog restarts an AppImage with the right to mount itself', async ({
  launchKiosk,
}, testInfo) => {
  const [appImage, report] = ['cafe.AppImage', 'report'].map((name) => testInfo.outputPath(name));
  const describeStart = `{ echo "$@"; cat /proc/$$/status; } >"${report}~"`;
  writeFileSync(appImage, `#!/bin/sh\n${describeStart}; mv "${report}~" "${report}"`, {
    mode: 0o755,
  });
  const { app, page } = await launchKiosk({
    env: { APPIMAGE: appImage, APPDIR: path.dirname(electron.binary) },
  });
  const exit = once(app.process(), 'exit');
  await call(page, 'heartbeat', 'well');
  // From now on every reload fails.
  await app.evaluate(({ protocol, webContents }, scheme) => {
    protocol.unhandle(scheme);
    protocol.handle(scheme, () => Response.error());
    webContents.getAllWebContents()[0].reload();
  }, APP_SCHEME);
  expect(await exit).toEqual([1, null]);

  await poll(() => existsSync(report)).toBe(true);
  const [ownRights] = /^NoNewPrivs:.*$/m.exec(readFileSync('/proc/self/status', 'utf8'));
  const start = readFileSync(report, 'utf8');
  expect(start).toContain('--kiosk');
  expect(start).toContain(ownRights);
});
