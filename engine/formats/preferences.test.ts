import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES, readPreferences, writePreferences } from './preferences.ts';

const sample = readFileSync(new URL('testing/settings.v1.json', import.meta.url), 'utf8');
const whole = { status: 'read', preferences: JSON.parse(sample) };

test('a file of version 1 opens whole', () => {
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
  expect(readPreferences('{"version": 2, "setup": "anything"}')).toEqual({ status: 'newer' });
});

test('a file that is cut short anywhere is damaged', () => {
  const statuses = [...sample.trimEnd()].map(
    (_, length) => readPreferences(sample.slice(0, length)).status,
  );
  expect(new Set(statuses)).toEqual(new Set(['damaged']));
});

test('a wrong value is named by its key', () => {
  expect(readPreferences(sample.replace('"rounds": 5', '"rounds": 23')).cause).toMatch(
    /^setup\.variants\.decks\.rounds: .*22/,
  );
});
