import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { matchesPin } from './pin.ts';
import { PinGuard } from './pinGuard.ts';

vi.mock('./pin.ts', () => ({ matchesPin: vi.fn(async (pin, hash) => pin === hash) }));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers().clearAllMocks());

test('the waits grow up to five minutes, and within one not even the right PIN is heard', async () => {
  const guard = new PinGuard(0, () => {});
  for (const seconds of [1, 2, 5, 15, 30, 60, 120, 300, 300, 300]) {
    expect(await guard.check('wrong', 'right')).toEqual({
      status: 'wrong',
      waitMs: seconds * 1000,
    });
    vi.advanceTimersByTime(seconds * 1000 - 1);
    expect(await guard.check('right', 'right')).toEqual({ status: 'tooSoon', waitMs: 1 });
    vi.advanceTimersByTime(1);
  }
  expect(await guard.check('right', 'right')).toEqual({ status: 'unlocked' });
  expect(await guard.check('wrong', 'right')).toEqual({ status: 'wrong', waitMs: 1000 });
});

test('of tries sent together, one is checked', async () => {
  const guard = new PinGuard(0, () => {});
  const answers = await Promise.all(['1', '2', 'right'].map((pin) => guard.check(pin, 'right')));
  expect(answers.map(({ status }) => status)).toEqual(['wrong', 'tooSoon', 'tooSoon']);
  expect(matchesPin).toHaveBeenCalledOnce();
});

test('a try is on record before it is answered', async () => {
  const remember = vi.fn();
  const checking = new PinGuard(0, remember).check('right', 'right');
  expect(remember.mock.calls).toEqual([[1]]);
  await checking;
  expect(remember).toHaveBeenLastCalledWith(0);
});

test.each(['2001-01-01', '2099-01-01'])('setting the clock to %s changes no wait', async (date) => {
  const guard = new PinGuard(5, () => {});
  vi.setSystemTime(date);
  expect(await guard.check('right', 'right')).toEqual({ status: 'tooSoon', waitMs: 30_000 });
});

test('an hour of quiet forgives a prank', async () => {
  const guard = new PinGuard(50, () => {});
  vi.advanceTimersByTime(59 * 60_000);
  expect(await guard.check('wrong', 'right')).toMatchObject({ waitMs: 300_000 });
  vi.advanceTimersByTime(59 * 60_000);
  expect(await guard.check('wrong', 'right')).toMatchObject({ waitMs: 300_000 });
  vi.advanceTimersByTime(60 * 60_000);
  expect(await guard.check('wrong', 'right')).toMatchObject({ waitMs: 1000 });
});
