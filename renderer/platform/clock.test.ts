import { expect, test, vi } from 'vitest';
import { Stopwatch } from './clock.ts';
import { FakeClock } from './testing/fakeClock.ts';

/** A stopwatch that has run for ten seconds. */
function running() {
  const clock = new FakeClock();
  const onGap = vi.fn();
  const stopwatch = new Stopwatch(clock, onGap);
  clock.advance(10_000);
  /** No timer rings meanwhile, and the date may move by more or less than the clock. */
  const sleep = (clockMs, dateMs) => {
    const offset = clock.date().getTime() + dateMs - (clock.time + clockMs);
    clock.time += clockMs;
    clock.date = () => new Date(clock.time + offset);
  };
  return { clock, stopwatch, onGap, sleep };
}

test.each([
  ['the clock goes on', 60_000, 60_000],
  ['the clock stands still', 0, 60_000],
  ['the date is set back on waking', 60_000, -3_600_000],
])('a minute of sleep in which %s is left out, and told of once', (_, clockMs, dateMs) => {
  const { clock, stopwatch, onGap, sleep } = running();
  sleep(clockMs, dateMs);
  clock.advance(3000);
  expect(onGap).toHaveBeenCalledOnce();
  expect(stopwatch.now()).toBeGreaterThanOrEqual(12_000);
  expect(stopwatch.now()).toBeLessThanOrEqual(13_000);
});

test('whoever reads the time first after the sleep already gets it without the gap', () => {
  const { clock, stopwatch, sleep } = running();
  sleep(60_000, 60_000);
  expect(stopwatch.timeOf(clock.now())).toBe(10_000);
});

test('a quiet hour, a short stall and a date that is set back are no gaps', () => {
  const { clock, stopwatch, onGap, sleep } = running();
  clock.advance(3_600_000);
  sleep(3000, 3000);
  clock.advance(1000);
  sleep(0, -3_600_000);
  clock.advance(1000);
  expect([stopwatch.now(), onGap.mock.calls]).toEqual([3_615_000, []]);
});

test('a pause is no gap, and leaves no timer running', () => {
  const { clock, stopwatch, onGap, sleep } = running();
  stopwatch.start();
  stopwatch.stop();
  expect(clock.timers.size).toBe(0);
  sleep(60_000, 60_000);
  stopwatch.start();
  clock.advance(2000);
  expect([stopwatch.now(), onGap.mock.calls]).toEqual([12_000, []]);
});
