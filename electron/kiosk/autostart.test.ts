import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { syncAutostart } from './autostart.ts';
import { Kiosk } from './kiosk.ts';
import { dataFolder, SAMPLE } from './testing/samples.ts';

vi.mock('electron', () => ({ app: {} }));
afterEach(() => vi.unstubAllGlobals());

const FLAGS = { isKiosk: true, setsPin: true, language: null, dataFolder: null };

/** Starts a kiosk whose file says to start at login. */
function start({
  platform = 'linux',
  env = {},
  isPackaged = true,
  home = tempFolder(),
  userData = '/data',
} = {}) {
  const kiosk = new Kiosk(dataFolder(SAMPLE).folder);
  vi.stubGlobal('process', { ...process, platform, env, execPath: '/mount/game' });
  Object.assign(app, {
    isPackaged,
    getPath: (name) => (name === 'userData' ? userData : home),
    getAppPath: () => '/npm/crease-cafe',
    commandLine: { hasSwitch: () => false },
    setLoginItemSettings: vi.fn(),
  });
  syncAutostart(kiosk, FLAGS);
  const folder = path.join(home, platform === 'darwin' ? 'Library/LaunchAgents' : 'autostart');
  const entries = () =>
    readdirSync(folder).map((name) => readFileSync(path.join(folder, name), 'utf8'));
  return { kiosk, entries };
}

test.each([
  ['a package', {}, "'/mount/game'"],
  ['an npm install', { isPackaged: false }, "'/mount/game' '/npm/crease-cafe'"],
  ['an AppImage', { env: { APPIMAGE: '/a.AppImage', APPDIR: '/mount' } }, "'/a.AppImage'"],
  [
    'a start from another’s AppImage',
    { env: { APPIMAGE: '/b.AppImage', APPDIR: '/b' } },
    "'/mount/game'",
  ],
])(
  'the entry for %s has the data folder, never --set-pin, and goes with the switch',
  (_, system, program) => {
    const { kiosk, entries } = start(system);
    expect(entries()).toEqual([
      expect.stringContaining(`exec ${program} '--kiosk' '--data-dir=/data';`),
    ]);
    kiosk.changeSettings({ startsAtLogin: false });
    expect(entries()).toEqual([]);
  },
);

test('an odd folder is quoted for the shell, and then as the specification asks', () => {
  const [entry] = start({ userData: '/Jo\'s "$\\100%\n' }).entries();
  expect(entry).toContain(String.raw`'--data-dir=/Jo'\\"'\\"'s \\"\\$\\\\100%%\n';`);
});

test('a kiosk in another data folder leaves the entry alone', () => {
  const home = tempFolder();
  const { entries } = start({ home });
  start({ home, userData: '/trial' }).kiosk.changeSettings({ startsAtLogin: false });
  expect(entries()).toEqual([expect.stringContaining('--data-dir=/data')]);
});

test('macOS gets a launch agent, and Windows a login item', () => {
  const [agent] = start({ platform: 'darwin', userData: '/R&B' }).entries();
  expect(agent).toContain('<string>--data-dir=/R&#38;B</string>');
  start({ platform: 'win32' });
  expect(app.setLoginItemSettings).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({
      openAtLogin: true,
      path: '/mount/game',
      args: ['--kiosk', '--data-dir=/data'],
    }),
  );
});

test('an entry that cannot be written is a mistake, until the switch is off', () => {
  const home = tempFolder();
  writeFileSync(path.join(home, 'autostart'), 'not a folder');
  const { kiosk } = start({ home });
  expect(kiosk.state.mistakes).toMatchObject([{ code: 'loginOn' }]);
  kiosk.changeSettings({ startsAtLogin: false });
  expect(kiosk.state.mistakes).toEqual([]);
});
