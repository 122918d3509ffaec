import { expect, test } from 'vitest';
import { NO_PROFILES, NO_PROGRESS } from '../formats/profiles.ts';
import { withMatch } from './progress.ts';
import {
  isNameTaken,
  progressOf,
  withCurrentRenamed,
  withoutCurrent,
  withProfile,
  withProgress,
} from './roster.ts';

const WON = withMatch(NO_PROGRESS, true);
const afterGuest = withProgress(NO_PROFILES, null, WON);

test('a new profile starts afresh, or takes the guest’s progress with it', () => {
  const both = (all) => [progressOf(all, all.current), progressOf(all, null)];
  expect(both(withProfile(afterGuest, 'Zoë', false))).toEqual([NO_PROGRESS, WON]);
  expect(both(withProfile(afterGuest, 'Zoë', true))).toEqual([WON, NO_PROGRESS]);
});

test.each([
  [' ZOË ', true],
  ['Zoe\u0308', true],
  ['Zoe', false],
  ['__proto__', false],
])('beside Zoë, the name "%s" is taken: %s', (name, isTaken) => {
  expect(isNameTaken(withProfile(NO_PROFILES, 'Zoë', false), name, null)).toBe(isTaken);
});

test('a renamed profile keeps its progress, and may change only its capitals', () => {
  const all = withProfile(afterGuest, 'zoë', true);
  expect(isNameTaken(all, 'Zoë', 'zoë')).toBe(false);
  expect(withCurrentRenamed(all, ' Zoë')).toMatchObject({
    current: 'Zoë',
    profiles: [{ name: 'Zoë', progress: WON }],
  });
});

test('deleting a profile leaves the others, and the guest at the table', () => {
  const one = withProfile(afterGuest, 'A', false);
  expect(withoutCurrent(withProfile(one, 'B', false))).toEqual({ ...one, current: null });
});
