import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../../scripts/lib/fullTests.ts';
import { WEEKDAYS } from '../openingHours.ts';
import { SAMPLE, SAMPLE_2 } from '../testing/samples.ts';
import { editKioskFile, newKioskFile } from './edit.ts';
import { DEFAULT_VALUES, parseKioskFile } from './parse.ts';

const { values } = parseKioskFile(SAMPLE_2);

test.each([DEFAULT_VALUES, values])('a new file reads back, and explains each key', (saved) => {
  const text = newKioskFile(saved);
  expect(parseKioskFile(text)).toMatchObject({ values: saved, mistakes: [] });
  for (const key of Object.keys(saved)) expect(text).toMatch(new RegExp(`//.*\n  "${key}"`));
});

test('a change touches nothing but its value', () => {
  expect(editKioskFile(SAMPLE_2, { volume: 50 })).toBe(SAMPLE_2.replace('35', '50'));
});

test('a file of version 1 becomes one of version 2 at its first change', () => {
  expect(editKioskFile(SAMPLE, { volume: 50 })).toBe(
    SAMPLE.replace('35', '50').replace('"version": 1', '"version": 2'),
  );
});

test('a comment stays beside the day that changes', () => {
  const openingHours = { ...values.openingHours, monday: { opens: '08:00', closes: '12:00' } };
  expect(editKioskFile(SAMPLE, { openingHours })).toContain('"monday": "08:00-12:00", // day off');
});

test('a comment within a value that goes moves above its key, with the line ends of the file', () => {
  const edited = editKioskFile(SAMPLE.replaceAll('\n', '\r\n'), { openingHours: null });
  expect(edited).toContain('  // day off\r\n  "openingHours": "always",\r\n');
  expect(edited).not.toMatch(/[^\r]\n/);
});

test('any changes read back, and keep every comment', () => {
  const name = fc.string({ unit: fc.constantFrom(...'aé"\\/*\n語🍵{'), maxLength: 60 });
  const time = fc.constantFrom('00:00', '09:30', '23:59');
  const day = fc.option(fc.record({ opens: time, closes: time }));
  const framing = fc.record({ x: fc.nat(100), y: fc.nat(100), zoom: fc.constantFrom(10, 500) });
  const dish = fc.record(
    { name, picture: fc.constant('a.png'), framing },
    { requiredKeys: ['name', 'picture'] },
  );
  const changes = fc.record(
    {
      cafeName: name,
      modes: fc.shuffledSubarray(['race', 'family', 'dinner', 'solo'], { minLength: 1 }),
      openingHours: fc.option(fc.record(Object.fromEntries(WEEKDAYS.map((key) => [key, day])))),
      menu: fc.option(fc.array(dish, { minLength: 16, maxLength: 16 })),
    },
    { requiredKeys: [] },
  );
  const texts = fc.constantFrom(SAMPLE, SAMPLE_2, '// a\n{ /* b */ "version": 1, // c\n}');
  fc.assert(
    fc.property(texts, changes, (text, changed) => {
      const edited = editKioskFile(text, changed);
      expect(parseKioskFile(edited).mistakes).toEqual([]);
      expect(parseKioskFile(edited).values).toEqual({ ...parseKioskFile(text).values, ...changed });
      for (const comment of text.match(/\/\/.*|\/\*.*?\*\//g)) expect(edited).toContain(comment);
    }),
    { seed: 5, numRuns: IS_FULL_RUN ? 100 : 25 },
  );
});
