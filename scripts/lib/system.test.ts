import { afterEach, expect, test, vi } from 'vitest';
import { findOnPath, onVirtualDisplay } from './system.ts';

afterEach(() => vi.unstubAllEnvs());

const WAYLAND_DESKTOP = {
  DISPLAY: undefined,
  WAYLAND_DISPLAY: 'wayland-0',
  WAYLAND_SOCKET: '7',
  XDG_SESSION_TYPE: 'wayland',
  ELECTRON_OZONE_PLATFORM_HINT: 'wayland',
  GDK_BACKEND: 'wayland',
};
const variables = () =>
  Object.fromEntries(Object.keys(WAYLAND_DESKTOP).map((name) => [name, process.env[name]]));

test.runIf(findOnPath('Xvfb'))('nothing leads from a virtual display to Wayland', async () => {
  for (const [name, value] of Object.entries(WAYLAND_DESKTOP)) vi.stubEnv(name, value);
  expect(await onVirtualDisplay(variables, { width: 64, height: 64 })).toEqual({
    DISPLAY: expect.stringMatching(/^:\d+$/),
    XDG_SESSION_TYPE: 'x11',
    GDK_BACKEND: 'x11',
  });
  expect(variables()).toEqual(WAYLAND_DESKTOP);
});
