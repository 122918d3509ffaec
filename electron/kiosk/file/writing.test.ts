import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WEEKDAYS } from '../settings.ts';
import { SAMPLE } from '../testing/samples.ts';
import { DEFAULT_SAVED } from './format.ts';
import { readingOf } from './reading.ts';
import { editedText, newText } from './writing.ts';

const { values } = readingOf(SAMPLE);

test.each([DEFAULT_SAVED, values])('a new file reads back, and explains each key', (saved) => {
  const text = newText(saved);
  expect(readingOf(text)).toMatchObject({ values: saved, mistakes: [] });
  for (const key of Object.keys(saved)) expect(text).toMatch(new RegExp(`//.*\n  "${key}"`));
});

test('a change touches nothing but its value', () => {
  expect(editedText(SAMPLE, { volume: 50 })).toBe(SAMPLE.replace('35', '50'));
});

test('a comment stays beside the day that changes', () => {
  const openingHours = { ...values.openingHours, monday: { opens: '08:00', closes: '12:00' } };
  expect(editedText(SAMPLE, { openingHours })).toContain('"monday": "08:00-12:00", // day off');
});

test('a comment within a value that goes moves above its key, with the line ends of the file', () => {
  const edited = editedText(SAMPLE.replaceAll('\n', '\r\n'), { openingHours: null });
  expect(edited).toContain('  // day off\r\n  "openingHours": "always",\r\n');
  expect(edited).not.toMatch(/[^\r]\n/);
});

test('any changes read back, and keep every comment', () => {
  const name = fc.string({ unit: fc.constantFrom(...'aé"\\/*\n語🍵{'), maxLength: 60 });
  const time = fc.constantFrom('00:00', '09:30', '23:59');
  const day = fc.option(fc.record({ opens: time, closes: time }));
  const dish = fc.record({ name, picture: fc.constant('a.png') });
  const changes = fc.record(
    {
      cafeName: name,
      modes: fc.shuffledSubarray(['race', 'family', 'solo'], { minLength: 1 }),
      openingHours: fc.option(fc.record(Object.fromEntries(WEEKDAYS.map((key) => [key, day])))),
      menu: fc.option(fc.array(dish, { minLength: 16, maxLength: 16 })),
    },
    { requiredKeys: [] },
  );
  const texts = fc.constantFrom(SAMPLE, '// a\n{ /* b */ "version": 1, // c\n}');
  fc.assert(
    fc.property(texts, changes, (text, changed) => {
      const edited = editedText(text, changed);
      expect(readingOf(edited).mistakes).toEqual([]);
      expect(readingOf(edited).values).toEqual({ ...readingOf(text).values, ...changed });
      for (const comment of text.match(/\/\/.*|\/\*.*?\*\//g)) expect(edited).toContain(comment);
    }),
    { seed: 5 },
  );
});
