import { expect, test } from 'vitest';
import { HEALTHY_MS } from './backoff.ts';
import { PATIENCE_AT_START_MS, PATIENCE_MS, TICK_MS } from './patience.ts';
import { RESTART_DELAYS_MS, ReaderWatch } from './readerWatch.ts';

function watched() {
  const clock = { time: 0 };
  const watch = new ReaderWatch(() => clock.time);
  const timeUntilHung = (load = { own: 0, gpu: 0, spare: 0 }) => {
    const from = clock.time;
    while (!watch.isHung) {
      clock.time += TICK_MS;
      watch.tick(() => load);
    }
    return clock.time - from;
  };
  return { watch, clock, timeUntilHung };
}

test('a silent reader is hung, but gets longer to start, and on a busy machine', () => {
  const { watch, timeUntilHung } = watched();
  expect(timeUntilHung()).toBe(PATIENCE_AT_START_MS);
  watch.hear();
  expect(timeUntilHung()).toBe(PATIENCE_MS);
  watch.hear();
  expect(timeUntilHung({ own: 0.1, gpu: 0, spare: 0 })).toBeGreaterThan(15_000);
  watch.noteDeath();
  expect(timeUntilHung()).toBe(PATIENCE_AT_START_MS);
});

test('deaths in a row are met ever more slowly, and a healthy spell ends the row', () => {
  const { watch, clock } = watched();
  const die = () => RESTART_DELAYS_MS.map(() => watch.noteDeath());
  expect(die()).toEqual(RESTART_DELAYS_MS);
  watch.hear();
  clock.time += HEALTHY_MS;
  watch.hear();
  expect([...die(), watch.noteDeath()]).toEqual([...RESTART_DELAYS_MS, null]);
});
