import { afterEach, expect, test, vi } from 'vitest';
import { takeSetPin } from './restarts.ts';

vi.mock('electron', () => ({ app: {} }));
afterEach(() => vi.unstubAllGlobals());

test('a start that inherits the environment of --set-pin does not ask for a PIN again', () => {
  vi.stubGlobal('process', { ...process, env: {} });
  expect(takeSetPin({ setsPin: false })).toBe(false);
  expect(takeSetPin({ setsPin: true })).toBe(true);
  expect(takeSetPin({ setsPin: true })).toBe(false);
});
