import { expect, test } from 'vitest';
import { PhoneClock } from './phoneClock.ts';

/** The phone's clock is five minutes ahead. */
function clockInStep() {
  const clock = new PhoneClock();
  clock.notePong({ askedAt: 1000, answeredAt: 301_010 }, 1020);
  return clock;
}

test('a phone’s time is turned into the server’s', () => {
  expect(clockInStep().timeOf(305_000, 5100)).toBe(5000);
});

test('a back-dated action gains 250 ms at most, and none is in the future', () => {
  expect(clockInStep().timeOf(0, 5100)).toBe(4850);
  expect(clockInStep().timeOf(400_000, 5100)).toBe(5100);
});

test('an action is never before the phone’s last', () => {
  const clock = clockInStep();
  clock.timeOf(305_050, 5060);
  expect(clock.timeOf(304_900, 5100)).toBe(5050);
});

test('a phone that has answered no ping gets the time of arrival', () => {
  expect(new PhoneClock().timeOf(0, 5100)).toBe(5100);
});
