import { expect, test } from 'vitest';
import { ProcessMonitor, RESTART_DELAYS_MS } from './processMonitor.ts';
import { HANG_AT_START_MS, HANG_MS, HEALTHY_MS, TICK_MS } from './timers.ts';

function monitored() {
  const clock = { time: 0 };
  const monitor = new ProcessMonitor(() => clock.time);
  const timeUntilHung = (load = { own: 0, gpu: 0, spare: 0 }) => {
    const from = clock.time;
    while (!monitor.isHung) {
      clock.time += TICK_MS;
      monitor.tick(() => load);
    }
    return clock.time - from;
  };
  return { monitor, clock, timeUntilHung };
}

test('a silent reader is hung, but gets longer to start, and on a busy machine', () => {
  const { monitor, timeUntilHung } = monitored();
  expect(timeUntilHung()).toBe(HANG_AT_START_MS);
  monitor.noteHeartbeat();
  expect(timeUntilHung()).toBe(HANG_MS);
  monitor.noteHeartbeat();
  expect(timeUntilHung({ own: 0.1, gpu: 0, spare: 0 })).toBeGreaterThan(15_000);
  monitor.noteFailure();
  expect(timeUntilHung()).toBe(HANG_AT_START_MS);
});

test('failures in a row lengthen the delay, and a healthy spell resets it', () => {
  const { monitor, clock } = monitored();
  const failRepeatedly = () => RESTART_DELAYS_MS.map(() => monitor.noteFailure());
  expect(failRepeatedly()).toEqual(RESTART_DELAYS_MS);
  monitor.noteHeartbeat();
  clock.time += HEALTHY_MS;
  monitor.noteHeartbeat();
  expect([...failRepeatedly(), monitor.noteFailure()]).toEqual([...RESTART_DELAYS_MS, null]);
});
