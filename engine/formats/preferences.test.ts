import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES, readPreferences, writePreferences } from './preferences.ts';

function sampleOf(version: number): string {
  return readFileSync(new URL(`testing/settings.v${version}.json`, import.meta.url), 'utf8');
}

const sample = sampleOf(4);
const whole = { status: 'read', preferences: JSON.parse(sample) };

const ADDED_IN_3 = {
  language: null,
  motion: 'system',
  hasLargeText: false,
  hasHighContrast: false,
  isUntimed: false,
};

test('a file of version 1 opens whole, with sound on and the quality left to the game', () => {
  const added = { quality: 'auto', effectsVolume: 80, musicVolume: 60, isMuted: false };
  expect(readPreferences(sampleOf(1))).toEqual({
    status: 'read',
    preferences: {
      ...JSON.parse(sampleOf(1)),
      ...added,
      ...ADDED_IN_3,
      version: 4,
      isOverhead: false,
    },
  });
});

test('a file of version 2 opens whole, and follows the system in language and motion', () => {
  expect(readPreferences(sampleOf(2))).toEqual({
    status: 'read',
    preferences: { ...JSON.parse(sampleOf(2)), ...ADDED_IN_3, version: 4, isOverhead: false },
  });
});

test('a file of version 3 opens whole, and its seats name no profile', () => {
  expect(readPreferences(sampleOf(3))).toStrictEqual({
    status: 'read',
    preferences: { ...JSON.parse(sampleOf(3)), version: 4, isOverhead: false },
  });
});

test('a file of version 4 opens whole', () => {
  expect(readPreferences(sample)).toEqual(whole);
});

test('so it does with a byte-order mark and Windows line ends', () => {
  expect(readPreferences(`\uFEFF${sample.replaceAll('\n', '\r\n')}`)).toEqual(whole);
});

test('what is written reads back the same', () => {
  expect(readPreferences(writePreferences(DEFAULT_PREFERENCES)).preferences).toEqual(
    DEFAULT_PREFERENCES,
  );
});

test('a newer version is told from damage, whatever else it holds', () => {
  expect(readPreferences('{"version": 5, "setup": "anything"}')).toEqual({ status: 'newer' });
});

test('a file that is cut short anywhere is damaged', () => {
  const statuses = [...sample.trimEnd()].map(
    (_, length) => readPreferences(sample.slice(0, length)).status,
  );
  expect(new Set(statuses)).toEqual(new Set(['damaged']));
});

test.each([
  [1, '"rounds": 5', '"rounds": 23', /^setup\.variants\.decks\.rounds: .*22/],
  [2, '"rounds": 5', '"rounds": 23', /^setup\.variants\.decks\.rounds: .*22/],
  [2, '"effectsVolume": 100', '"effectsVolume": 101', /^effectsVolume: .*100/],
  [2, '"musicVolume": 0', '"musicVolume": -1', /^musicVolume: .*0/],
  [2, '"medium"', '"ultra"', /^quality: .*auto/],
  [2, '"isMuted"', '"muted"', /^isMuted: /],
  [2, '"version": 2', '"version": 0', /^version: .*1 to 4/],
  [3, '"reduced"', '"none"', /^motion: .*system/],
  [4, '"profileId": 3', '"profileId": "Zoë"', /^setup\.players\.0\.profileId: /],
  [2, '"version": 2', '"version": "2"', /^version: .*number/],
])('in version %i, %s changed to %s is named by its key', (version, right, wrong, cause) => {
  expect(readPreferences(sampleOf(version).replace(right, wrong)).cause).toMatch(cause);
});
