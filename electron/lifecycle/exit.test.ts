import { afterEach, expect, test, vi } from 'vitest';
import { consumeSetPinFlag } from './exit.ts';

vi.mock('electron', () => ({ app: {} }));
afterEach(() => vi.unstubAllGlobals());

test('a start that inherits the environment of --set-pin does not ask for a PIN again', () => {
  vi.stubGlobal('process', { ...process, env: {} });
  expect(consumeSetPinFlag({ setsPin: false })).toBe(false);
  expect(consumeSetPinFlag({ setsPin: true })).toBe(true);
  expect(consumeSetPinFlag({ setsPin: true })).toBe(false);
});
