import { expect, test } from 'vitest';
import { NO_PROFILES, NO_PROGRESS } from '../formats/profiles.ts';
import { withMatch } from './progress.ts';
import {
  isNameTaken,
  profileNamed,
  profileWithId,
  progressOf,
  refusalOfName,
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
  expect(withoutCurrent(withProfile(one, 'B', false))).toEqual({
    ...one,
    current: null,
    lastId: 2,
  });
});

test('an id outlasts a new name, and a deleted profile’s is never given again', () => {
  const all = withProfile(withProfile(NO_PROFILES, 'Ann', false), 'Bo', false);
  const { id } = profileNamed(all, 'Bo');
  expect(profileWithId(withCurrentRenamed(all, 'Cy'), id).name).toBe('Cy');
  expect(profileWithId(withProfile(withoutCurrent(all), 'Bo', false), id)).toBeUndefined();
});

test.each([
  ['', 'blank'],
  [' \u00A0\u3000\t', 'blank'],
  ['\u200B\u200D\uFEFF', 'blank'],
  ['\u3164\uFFA0', 'blank'],
  ['\u2800', 'blank'],
  ['\u202E\u00AD\uFE0F', 'blank'],
  [' gUEST', 'reserved'],
  ['Ｇｕｅｓｔ', 'reserved'],
  ['Gu\u200Best', 'reserved'],
  ['гость', 'reserved'],
  ['Zoë\u200B', 'taken'],
  ['Guest 2', null],
  ['小明', null],
  ['👩‍🍳', null],
])('beside Zoë, in Russian, the name %j is refused as: %s', (name, refusal) => {
  expect(refusalOfName(withProfile(NO_PROFILES, 'Zoë', false), name, null, 'Гость')).toBe(refusal);
});

test('a profile may keep its own name', () => {
  expect(refusalOfName(withProfile(NO_PROFILES, 'Zoë', false), 'ZOË', 'Zoë', 'Guest')).toBeNull();
});

test('an old profile whose name looks blank keeps its progress, and gets no nameless seat', () => {
  const all = withProfile(afterGuest, '\u3164', true);
  expect([progressOf(all, all.current), profileNamed(all, '')]).toEqual([WON, undefined]);
});
