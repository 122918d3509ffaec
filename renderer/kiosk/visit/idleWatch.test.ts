import { expect, test } from 'vitest';
import { IdleTimer } from './idleWatch.ts';

test('the last ten seconds of the idle time are counted down, until anybody stirs', () => {
  const timer = new IdleTimer();
  const after = (ms) => timer.pass(ms, [], 60).kiosk;
  expect([after(49_000), after(1000), after(9500), after(500)]).toEqual([null, 10, 1, 0]);
  timer.noteInput(null);
  expect(after(1000)).toBeNull();
});

test('a seat has half the idle time, but 15 seconds at least', () => {
  expect(new IdleTimer().pass(25_000, [1], 60).seats[1]).toBe(5);
  expect(new IdleTimer().pass(10_000, [1], 20).seats[1]).toBe(5);
});

test('a seat’s time adds up over rounds, stands still between them, and is its own', () => {
  const timer = new IdleTimer();
  timer.pass(22_000, [0, 1], 60);
  expect(timer.pass(20_000, [], 60).seats.slice(0, 2)).toEqual([null, null]);
  timer.noteInput(0);
  expect(timer.pass(8000, [0, 1], 60).seats.slice(0, 2)).toEqual([null, 0]);
});
