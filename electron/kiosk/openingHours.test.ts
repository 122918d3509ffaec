import { afterEach, expect, test, vi } from 'vitest';
import { isWithinHours } from './openingHours.ts';

const hours = {
  monday: null,
  tuesday: { opens: '10:00', closes: '23:00' },
  wednesday: { opens: '00:00', closes: '00:00' },
  thursday: null,
  friday: { opens: '18:00', closes: '02:00' },
  saturday: { opens: '10:00', closes: '04:00' },
  sunday: { opens: '20:00', closes: '01:00' },
};

afterEach(() => vi.unstubAllEnvs());

// 1 March 2027 is a Monday.
test.each([
  ['01T00:59', true],
  ['01T01:00', false],
  ['01T12:00', false],
  ['02T09:59', false],
  ['02T10:00', true],
  ['02T22:59', true],
  ['02T23:00', false],
  ['03T00:00', true],
  ['03T23:59', true],
  ['04T00:00', false],
  ['05T01:00', false],
  ['05T23:59', true],
  ['06T01:59', true],
  ['06T02:00', false],
  ['07T03:59', true],
])('on March %s, open is %s', (time, isOpen) => {
  expect(isWithinHours(hours, new Date(`2027-03-${time}`))).toBe(isOpen);
  expect(isWithinHours(null, new Date(`2027-03-${time}`))).toBe(true);
});

test.each([
  ['forward', '2027-03-28T02:00Z'],
  ['back', '2027-10-31T03:00Z'],
])('the night that the clocks go %s ends at four by the wall', (_, closing) => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  expect(isWithinHours(hours, new Date(Date.parse(closing) - 1))).toBe(true);
  expect(isWithinHours(hours, new Date(closing))).toBe(false);
});
