import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PinThrottle } from './pinThrottle.ts';

const right = vi.fn(async () => true);
const wrong = vi.fn(async () => false);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers().clearAllMocks());

test('the waits grow up to five minutes, and within one not even the right PIN is checked', async () => {
  const throttle = new PinThrottle(0, () => {});
  for (const seconds of [1, 2, 5, 15, 30, 60, 120, 300, 300, 300]) {
    expect(await throttle.check(wrong)).toEqual({
      status: 'wrong',
      waitMs: seconds * 1000,
    });
    vi.advanceTimersByTime(seconds * 1000 - 1);
    expect(await throttle.check(right)).toEqual({ status: 'tooSoon', waitMs: 1 });
    vi.advanceTimersByTime(1);
  }
  expect(await throttle.check(right)).toEqual({ status: 'unlocked' });
  expect(await throttle.check(wrong)).toEqual({ status: 'wrong', waitMs: 1000 });
});

test('of tries sent together, one is checked', async () => {
  const throttle = new PinThrottle(0, () => {});
  const answers = await Promise.all([wrong, wrong, right].map((verify) => throttle.check(verify)));
  expect(answers.map(({ status }) => status)).toEqual(['wrong', 'tooSoon', 'tooSoon']);
  expect(wrong).toHaveBeenCalledOnce();
  expect(right).not.toHaveBeenCalled();
});

test('a try is on record before it is answered', async () => {
  const save = vi.fn();
  const checking = new PinThrottle(0, save).check(right);
  expect(save.mock.calls).toEqual([[1]]);
  await checking;
  expect(save).toHaveBeenLastCalledWith(0);
});

test.each(['2001-01-01', '2099-01-01'])('setting the clock to %s changes no wait', async (date) => {
  const throttle = new PinThrottle(5, () => {});
  vi.setSystemTime(date);
  expect(await throttle.check(right)).toEqual({ status: 'tooSoon', waitMs: 30_000 });
});

test('an hour without a try resets the waits', async () => {
  const throttle = new PinThrottle(50, () => {});
  vi.advanceTimersByTime(59 * 60_000);
  expect(await throttle.check(wrong)).toMatchObject({ waitMs: 300_000 });
  vi.advanceTimersByTime(59 * 60_000);
  expect(await throttle.check(wrong)).toMatchObject({ waitMs: 300_000 });
  vi.advanceTimersByTime(60 * 60_000);
  expect(await throttle.check(wrong)).toMatchObject({ waitMs: 1000 });
});
