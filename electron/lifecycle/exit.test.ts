import { app } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { consumeSetPinFlag, restartApp } from './exit.ts';
import { runAfterExit } from './relaunch.ts';

vi.mock('electron', () => ({ app: { relaunch: vi.fn(), exit: vi.fn() } }));
vi.mock('./relaunch.ts', () => ({ runAfterExit: vi.fn() }));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

test('a start that inherits the environment of --set-pin does not ask for a PIN again', () => {
  vi.stubGlobal('process', { ...process, env: {} });
  expect(consumeSetPinFlag({ setsPin: false })).toBe(false);
  expect(consumeSetPinFlag({ setsPin: true })).toBe(true);
  expect(consumeSetPinFlag({ setsPin: true })).toBe(false);
});

test('an AppImage is restarted from its file, and not by Electron', () => {
  const env = { APPIMAGE: '/games/cafe.AppImage', APPDIR: '/mount' };
  const start = { execPath: '/mount/crease-cafe', argv: ['crease-cafe', '--kiosk'] };
  vi.stubGlobal('process', { ...process, ...start, env, platform: 'linux' });
  restartApp();
  expect(runAfterExit).toHaveBeenCalledWith(env.APPIMAGE, ['--kiosk']);
  expect(app.relaunch).not.toHaveBeenCalled();
  expect(app.exit).toHaveBeenCalledWith(1);
});

test('on other systems Electron restarts the game', () => {
  vi.stubGlobal('process', { ...process, platform: 'win32' });
  restartApp();
  expect(app.relaunch).toHaveBeenCalledOnce();
  expect(runAfterExit).not.toHaveBeenCalled();
});
