import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROFILES_FORMAT } from './profiles.ts';

const sampleOf = (version) =>
  readFileSync(new URL(`testing/profiles.v${version}.json`, import.meta.url), 'utf8');
const sample = sampleOf(2);
const whole = { status: 'read', value: JSON.parse(sample) };

test('a file of version 1 opens whole, and its profile gets an id', () => {
  const old = JSON.parse(sampleOf(1));
  const value = { ...old, version: 2, lastId: 1, profiles: [{ ...old.profiles[0], id: 1 }] };
  expect(PROFILES_FORMAT.read(sampleOf(1))).toEqual({ status: 'read', value });
  expect(PROFILES_FORMAT.read(PROFILES_FORMAT.write(value))).toEqual({ status: 'read', value });
});

test('a file of version 2 opens whole, and is written as it was read', () => {
  expect(PROFILES_FORMAT.read(sample)).toEqual(whole);
  expect(PROFILES_FORMAT.read(PROFILES_FORMAT.write(whole.value))).toEqual(whole);
});

test('a profile that was copied by hand gets an id that nobody has had', () => {
  const [profile] = whole.value.profiles;
  const text = JSON.stringify({ ...whole.value, profiles: [profile, { ...profile, name: 'Bo' }] });
  expect(PROFILES_FORMAT.read(text).value).toMatchObject({
    lastId: 6,
    profiles: [{ id: 3 }, { id: 6 }],
  });
});

test('a newer version is told from damage', () => {
  expect(PROFILES_FORMAT.read('{"version": 3}')).toEqual({ status: 'newer' });
});

test.each([
  ['"fast"', '"gold"', /^profiles\.0\.progress\.medals\.d1 d2: /],
  ['"b2 d4"', '"b2 e5"', /^profiles\.0\.progress\.medals\.b2 e5: /],
  ['"best": 17', '"best": -1', /^profiles\.0\.progress\.rush\.best: /],
  ['2026-02-28', '2026-02-30', /^profiles\.0\.progress\.rush\.day\.date: /],
])('%s changed to %s is named by its key', (right, wrong, cause) => {
  expect(PROFILES_FORMAT.read(sample.replace(right, wrong)).cause).toMatch(cause);
});

test('two profiles of one name are damage', () => {
  const { profiles } = whole.value;
  const text = JSON.stringify({ ...whole.value, profiles: [...profiles, ...profiles] });
  expect(PROFILES_FORMAT.read(text).cause).toBe('profiles: Two profiles have the same name');
});
