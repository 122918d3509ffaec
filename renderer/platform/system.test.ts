import { afterEach, expect, test, vi } from 'vitest';
import { watchSystem, windowControls } from './system.ts';

afterEach(() => vi.useRealTimers());

test('the keys’ labels follow the layout, and are unknown where the browser refuses them', async () => {
  const getLayoutMap = vi.fn().mockResolvedValue(new Map([['KeyA', 'q']]));
  vi.stubGlobal('navigator', { keyboard: { getLayoutMap } });
  vi.stubGlobal('matchMedia', () => new EventTarget());
  for (const name of ['window', 'document']) vi.stubGlobal(name, new EventTarget());
  const system = watchSystem();
  const labelsAfter = async (type) => {
    window.dispatchEvent(new Event(type));
    await new Promise(setImmediate);
    return system.getState().keyLabels;
  };
  expect(await labelsAfter('resize')).toEqual({ KeyA: 'q' });
  getLayoutMap.mockResolvedValue(new Map([['KeyA', 'a']]));
  expect(await labelsAfter('keyup')).toEqual({ KeyA: 'a' });
  getLayoutMap.mockRejectedValue(new Error('Not in a frame'));
  expect(await labelsAfter('focus')).toEqual({});
});

test('in a browser, a pad’s use keeps the screen on for three minutes', async () => {
  vi.useFakeTimers();
  const release = vi.fn();
  const request = vi.fn().mockResolvedValue({ release });
  vi.stubGlobal('navigator', { wakeLock: { request } });
  await windowControls(undefined).notePadUse();
  vi.advanceTimersByTime(179_000);
  expect([request.mock.calls, release.mock.calls]).toEqual([[['screen']], []]);
  vi.advanceTimersByTime(1000);
  expect(release).toHaveBeenCalledOnce();
});
