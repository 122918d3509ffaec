import { expect, test } from 'vitest';
import { HidDecoder, timeOf } from './decode.ts';

/** Apple silicon counts 24 million ticks a second. */
const clock = { ticks: 2n ** 60n, at: 1000, numer: 125, denom: 3 };
// Pages and usages are written out as the HID Usage Tables have them.
const value = (msAgo, page, usage, value, range = null) => ({
  ticks: clock.ticks - BigInt(msAgo * 24_000),
  page,
  usage,
  value,
  range,
});

test('ticks become the reader’s time, on Apple silicon and on Intel', () => {
  expect(timeOf(clock.ticks - 12_000n, clock)).toBe(999.5);
  expect(timeOf(clock.ticks - 2_000_000n, { ...clock, numer: 1, denom: 1 })).toBe(998);
});

test('the values of one report make one move, which comes before its buttons', () => {
  const values = [
    value(2, 0x09, 2, 1),
    value(2, 0x01, 0x30, 5),
    value(2, 0x01, 0x31, -3),
    value(1, 0x01, 0x30, 0),
    value(1, 0x01, 0x31, 8),
  ];
  expect(new HidDecoder().decode(values, clock)).toEqual([
    { type: 'move', at: 998, dx: 5, dy: -3 },
    { type: 'button', at: 998, button: 'right', down: true },
    { type: 'move', at: 999, dx: 0, dy: 8 },
  ]);
});

test('only changes of the first three buttons count, and no key does', () => {
  const values = [
    value(4, 0x09, 1, 0),
    value(3, 0x09, 3, 1),
    value(2, 0x09, 3, 1),
    value(2, 0x09, 4, 1),
    value(2, 0x07, 0x30, 1),
    value(1, 0x09, 3, 0),
  ];
  expect(new HidDecoder().decode(values, clock)).toEqual([
    { type: 'button', at: 997, button: 'middle', down: true },
    { type: 'button', at: 999, button: 'middle', down: false },
  ]);
});

test('the wheel counts away from the user, and AC Pan to the east', () => {
  expect(
    new HidDecoder().decode([value(0, 0x01, 0x38, 2), value(0, 0x0c, 0x238, 1)], clock),
  ).toEqual([{ type: 'wheel', at: 1000, dx: 1, dy: -2 }]);
});

test('an absolute device is scaled by its logical range, and sends only the axis that changed', () => {
  const range = { min: 0, max: 2000 };
  const decoder = new HidDecoder();
  decoder.decode([value(2, 0x01, 0x30, 400, range), value(2, 0x01, 0x31, 1000, range)], clock);
  expect(decoder.decode([value(1, 0x01, 0x30, 500, range)], clock)).toEqual([
    { type: 'move', at: 999, dx: 100, dy: 0, x: 0.25, y: 0.5 },
  ]);
});
