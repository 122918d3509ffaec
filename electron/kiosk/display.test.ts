import { EventEmitter } from 'node:events';
import { afterEach, expect, test, vi } from 'vitest';
import { scheduleDisplay } from './display.ts';

const system = vi.hoisted(() => ({ blockers: new Set(), touchedAt: 0 }));
vi.mock('electron', () => ({
  powerMonitor: { getSystemIdleTime: () => (performance.now() - system.touchedAt) / 1000 },
  powerSaveBlocker: {
    start: (type) => system.blockers.add(type) && type,
    stop: (type) => system.blockers.delete(type),
  },
}));
afterEach(() => vi.useRealTimers());

test('the display is held awake by day, sleeps once left alone at night, and is woken', () => {
  vi.useFakeTimers();
  const minutes = (count) => vi.advanceTimersByTime(count * 60_000);
  const kiosk = Object.assign(new EventEmitter(), {
    state: { isWithinHours: true, isUnlocked: false },
  });
  const change = (changes) => kiosk.emit('change', Object.assign(kiosk.state, changes));
  const done = [];
  scheduleDisplay(
    kiosk,
    { sleep: () => done.push('sleep'), wake: () => done.push('wake') },
    () => false,
  );
  minutes(600);
  expect([...system.blockers]).toEqual(['prevent-display-sleep']);

  change({ isWithinHours: false });
  expect([...system.blockers]).toEqual(['prevent-app-suspension']);
  minutes(4);
  system.touchedAt = performance.now();
  minutes(4);
  expect(done).toEqual([]);
  minutes(60);
  expect(done).toEqual(['sleep']);

  // The cleaner has moved a mouse.
  system.touchedAt = performance.now();
  minutes(60);
  change({ isWithinHours: true });
  expect(done).toEqual(['sleep', 'sleep', 'wake']);
  expect([...system.blockers]).toEqual(['prevent-display-sleep']);

  change({ isWithinHours: false, isUnlocked: true });
  expect([...system.blockers]).toEqual(['prevent-display-sleep']);
});

test('after closing time the display stays on while a pad is in use', () => {
  vi.useFakeTimers();
  system.touchedAt = performance.now();
  const state = { isWithinHours: false, isUnlocked: false };
  const power = { sleep: vi.fn(), wake: vi.fn() };
  let isPadInUse = true;
  scheduleDisplay(Object.assign(new EventEmitter(), { state }), power, () => isPadInUse);
  vi.advanceTimersByTime(3_600_000);
  expect(power.sleep).not.toHaveBeenCalled();
  isPadInUse = false;
  vi.advanceTimersByTime(10_000);
  expect(power.sleep).toHaveBeenCalledOnce();
});
