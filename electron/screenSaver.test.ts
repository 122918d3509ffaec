import { afterEach, expect, test, vi } from 'vitest';
import { ScreenSaverGuard } from './screenSaver.ts';

const blockers = vi.hoisted(() => []);
vi.mock('electron', () => ({
  powerSaveBlocker: {
    start: (type) => blockers.push(type) - 1,
    stop: (id) => blockers.splice(id, 1),
  },
}));
afterEach(() => vi.useRealTimers());

test('the screen saver is held off until three minutes after a pad’s last use, each time', () => {
  vi.useFakeTimers();
  const guard = new ScreenSaverGuard();
  for (let game = 0; game < 2; game++) {
    expect([guard.isPadInUse, blockers]).toEqual([false, []]);
    for (let use = 0; use < 5; use++) {
      guard.notePadUse();
      vi.advanceTimersByTime(179_000);
      expect([guard.isPadInUse, blockers]).toEqual([true, ['prevent-display-sleep']]);
    }
    vi.advanceTimersByTime(1000);
  }
});
