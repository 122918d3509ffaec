import { expect, test } from 'vitest';
import { Vigil } from './vigil.ts';

test('the last ten seconds of the idle time are counted down, until anybody stirs', () => {
  const vigil = new Vigil();
  const after = (ms) => vigil.pass(ms, [], 60).kiosk;
  expect([after(49_000), after(1000), after(9500), after(500)]).toEqual([null, 10, 1, 0]);
  vigil.stir(null);
  expect(after(1000)).toBeNull();
});

test('a seat has half the idle time, but 15 seconds at least', () => {
  expect(new Vigil().pass(25_000, [1], 60).seats[1]).toBe(5);
  expect(new Vigil().pass(10_000, [1], 20).seats[1]).toBe(5);
});

test('a seat’s time adds up over rounds, stands still between them, and is its own', () => {
  const vigil = new Vigil();
  vigil.pass(22_000, [0, 1], 60);
  expect(vigil.pass(20_000, [], 60).seats.slice(0, 2)).toEqual([null, null]);
  vigil.stir(0);
  expect(vigil.pass(8000, [0, 1], 60).seats.slice(0, 2)).toEqual([null, 0]);
});
