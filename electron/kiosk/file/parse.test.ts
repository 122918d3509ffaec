import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../../scripts/lib/fullTests.ts';
import { inEnglish } from '../mistake.ts';
import { SAMPLE, SAMPLE_2 } from '../testing/samples.ts';
import { parseKioskFile } from './parse.ts';

const { values } = parseKioskFile(SAMPLE);
const allBut = (key) =>
  Object.fromEntries(Object.entries(values).filter(([other]) => other !== key));

test('the sample of version 1 reads whole', () => {
  expect(parseKioskFile(SAMPLE).mistakes).toEqual([]);
  expect(values).toEqual({
    cafeName: 'Café Zoë',
    logo: 'logo.png',
    modes: ['family', 'race'],
    matchLength: 'short',
    idleSeconds: 90,
    volume: 35,
    layout: 'flat',
    openingHours: {
      monday: null,
      tuesday: { opens: '10:00', closes: '23:00' },
      wednesday: { opens: '10:00', closes: '23:00' },
      thursday: { opens: '09:30', closes: '17:00' },
      friday: { opens: '18:00', closes: '02:00' },
      saturday: { opens: '10:00', closes: '00:00' },
      sunday: { opens: '12:00', closes: '18:00' },
    },
    startsAtLogin: true,
    menu: expect.arrayContaining([{ name: 'Fish & <chips>', picture: 'dish-5.png' }]),
    pin: expect.stringMatching(/^scrypt:/),
  });
});

const { values: values2 } = parseKioskFile(SAMPLE_2);

test('the sample of version 2 reads whole', () => {
  expect(parseKioskFile(SAMPLE_2).mistakes).toEqual([]);
  expect(values2).toEqual({
    ...values,
    tonight: 'Quiz at 8: win a <b>cake</b>',
    modes: ['family', 'dinner', 'race'],
    allowsPhones: true,
    menu: values.menu.with(0, { ...values.menu[0], framing: { x: 37.5, y: 60, zoom: 150 } }),
  });
});

// biome-ignore format: a table
test.each([
  ['Quiz', 'x'.repeat(61), 'tonight', 'Line 5: "tonight" must be at most 60 characters'],
  [/"Quiz.*"/, '8', 'tonight', 'Line 5: "tonight" must be text in double quotes'],
  ['Phones": true', 'Phones": "yes"', 'allowsPhones', 'Line 23: "allowsPhones" must be true or false'],
  ['37.5', '-1', 'menu', 'Line 25: "x" in "menu" must be a number from 0 to 100'],
  ['150', '1.5', 'menu', 'Line 25: "zoom" in "menu" must be a number from 10 to 500'],
  ['150', '"150%"', 'menu', 'Line 25: "zoom" in "menu" must be a number from 10 to 500'],
  ['"y": 60, ', '', 'menu', 'Line 25: "y" in "menu" is missing'],
  ['"y": 60', '"y": 60, "turn": 90', 'menu', 'Line 25: "turn" is not a key'],
  [/{ "x".*? }/, '"left"', 'menu', 'Line 25: "framing" in "menu" must be like { "x": 50,'],
])('in version 2, %s as %s spoils only %s, and is told as: %s', (right, wrong, key, told) => {
  const parsed = parseKioskFile(SAMPLE_2.replace(right, wrong));
  expect(parsed.mistakes.map(inEnglish)).toEqual([expect.stringContaining(told)]);
  expect(parsed.values).toEqual({ ...values2, [key]: undefined });
});

// biome-ignore format: a table
test.each([
  ['35', '101', 'volume', 'Line 10: "volume" must be a number from 0 to 100'],
  ['35', '"35"', 'volume', 'Line 10: "volume" must be a number from 0 to 100'],
  ['35', '7,5', 'volume', 'Line 10: something here cannot be read'],
  ['35', '', 'volume', 'Line 10: a value is missing'],
  ['35,', '35, "volume": 40,', 'volume', 'Line 10: "volume" is there twice'],
  ['"volume"', '"volumen"', 'volume', 'Line 10: "volumen" is not a key'],
  ['"volume"', '"__proto__"', 'volume', 'Line 10: "__proto__" is not a key'],
  ['90,', '90', null, 'Line 8: a comma is missing'],
  ['"dish-4.png" },', 'dish-4.png" },', 'menu', 'Line 26: something here cannot be read'],
  ['"dish-4.png" },', '"dish-4.png" }, 1', 'menu', 'Line 26: a comma is missing'],
  ['"flat"', '"round"', 'layout', 'Line 11: "layout" must be "upright" or "flat"'],
  ['"family", "race"', '', 'modes', 'Line 6: "modes" must list at least one mode'],
  ['"family"', '"race"', 'modes', 'Line 6: "modes" must name each mode only once'],
  ['"family"', '"duel"', 'modes', 'Line 6: "modes" must be "race", "family", "dinner" or "solo"'],
  ['Café Zoë', 'The "Blue" Café', 'cafeName', 'Line 4: something here cannot be read'],
  ['"Café Zoë"', '“Café Zoë”', 'cafeName', 'Line 4: something here cannot be read'],
  ['Café Zoë', 'x'.repeat(61), 'cafeName', 'Line 4: "cafeName" must be at most 60 characters'],
  ['Café Zoë', 'Caf\uFFFD', 'cafeName', 'Line 4: a letter cannot be read'],
  ['18:00-02:00', '6pm-2am', 'openingHours', 'Line 17: "friday" in "openingHours" must be like'],
  ['18:00-02:00', '18:00-24:30', 'openingHours', 'Line 17: "friday" in "openingHours" must be like'],
  ['"friday": "18:00-02:00",', '', 'openingHours', 'Line 12: "friday" in "openingHours" is missing'],
  ['"friday"', '"fryday": "closed", "friday"', 'openingHours', 'Line 17: "fryday" is not a key'],
  ['"friday"', '"monday": "closed", "friday"', 'openingHours', 'Line 17: "monday" is there twice'],
  ['{ "name": "Pie", "picture": "dish-6.png" },', '', 'menu', 'Line 22: "menu" must list exactly 16'],
  ['"name": "Pie", ', '', 'menu', 'Line 28: "name" in "menu" is missing'],
  [/scrypt[^"]*/, '1234', 'pin', 'Line 40: "pin" is not one that the game wrote'],
  ['"version": 1,', '', null, 'Line 2: "version" is missing'],
  ['"version": 1', '"version": "one"', null, 'Line 3: "version" must be 2'],
  ['"version": 1', '"version": 0', null, 'Line 3: "version" must be 2'],
])('%s as %s spoils only %s, and is told as: %s', (right, wrong, key, told) => {
  const parsed = parseKioskFile(SAMPLE.replace(right, wrong));
  expect(parsed.mistakes.map(inEnglish)).toEqual([expect.stringContaining(told)]);
  expect(parsed.values).toEqual(allBut(key));
});

// biome-ignore format: a table
test.each([
  ['35,', '35，', 'Line 10: ， (U+FF0C) stands where a plain , belongs'],
  ['"volume":', '"volume"：', 'Line 10: ： (U+FF1A) stands where a plain : belongs'],
  ['35', '３５', 'Line 10: ３ (U+FF13) stands where a plain 3 belongs'],
  [': true', ': ｔrue', 'ｔ (U+FF54) stands where a plain t belongs'],
  ['["family"', '［"family"', 'Line 6: ［ (U+FF3B) stands where a plain [ belongs'],
  ['35,', '35、', 'Line 10: 、 (U+3001) does not belong here'],
  ['35,', '35;', 'Line 10: ; (U+003B) does not belong here'],
  [' 35', '\u300035', 'Line 10: U+3000 does not belong here'],
  [' 35', '\u00A035', 'Line 10: U+00A0 does not belong here'],
  [' 35', ' \u200B35', 'Line 10: U+200B does not belong here'],
  ['"Café Zoë"', '＂Café＂', 'Line 4: something here cannot be read'],
  ['"Café Zoë"', '咖啡馆', 'Line 4: something here cannot be read'],
])('%j as %j is told as: %s', (right, wrong, told) => {
  const { mistakes } = parseKioskFile(SAMPLE.replace(right, wrong));
  expect(inEnglish(mistakes[0])).toContain(told);
});

test.each(['../a.png', '/etc/passwd', '..\\a.png', 'C:a.png', '..', '.. ', '', 'a\0.png'])(
  'the picture %j is refused',
  (name) => {
    for (const [key, picture] of [
      ['logo', '"logo.png"'],
      ['menu', '"dish-1.png"'],
    ]) {
      const parsed = parseKioskFile(SAMPLE.replace(picture, JSON.stringify(name)));
      expect(parsed.mistakes.map(inEnglish)).toEqual([
        expect.stringContaining('in the pictures folder'),
      ]);
      expect(parsed.values).toEqual(allBut(key));
    }
  },
);

test('no truncation passes for faultless, or gives a value that the whole has not', () => {
  const step = IS_FULL_RUN ? 1 : 7;
  for (let length = 0; length < SAMPLE.trimEnd().length; length += step) {
    const parsed = parseKioskFile(SAMPLE.slice(0, length));
    expect(inEnglish(parsed.mistakes[0])).toMatch(/^Line \d+: /);
    expect(values).toMatchObject(parsed.values);
  }
});

test('whatever is typed into the file, parsing it does not throw', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'{}[]",:/*\\ \n1a'), maxLength: 6 });
  fc.assert(
    fc.property(fc.nat(SAMPLE.length), fc.nat(20), typed, (at, erased, text) => {
      const { mistakes } = parseKioskFile(SAMPLE.slice(0, at) + text + SAMPLE.slice(at + erased));
      for (const mistake of mistakes) expect(inEnglish(mistake)).toMatch(/^Line \d+: |^"version"/);
    }),
    { seed: 5, numRuns: IS_FULL_RUN ? 1000 : 200 },
  );
});

test.each(['[', '{"a":', '[},'])(
  '%s repeated is refused before it can overflow the stack',
  (opening) => {
    const parsed = parseKioskFile(`{"volume": 5,\n"menu": ${opening.repeat(19_000)}`);
    expect(parsed.values).toEqual({});
    expect(parsed.mistakes.map(inEnglish)).toEqual([
      'Line 2: brackets go more than 8 deep, so the file is not used',
    ]);
  },
);

test('a value of any shape, under any key, breaks a rule that can be worded', () => {
  const keys = fc.constantFrom(...Object.keys(values2));
  const inner = fc.constantFrom('name', 'picture', 'framing', 'zoom', 'monday', 'opens', 'other');
  fc.assert(
    fc.property(keys, fc.anything({ key: inner, maxDepth: 3 }), (key, value) => {
      const { mistakes } = parseKioskFile(JSON.stringify({ version: 1, [key]: value }));
      for (const mistake of mistakes) expect(inEnglish(mistake)).not.toMatch(/undefined|\{\{/);
    }),
    { seed: 5, numRuns: IS_FULL_RUN ? 3000 : 300 },
  );
});

test('a flood of mistakes is cut short', () => {
  const keys = Array.from({ length: 5000 }, (_, index) => `"${'k'.repeat(index % 99)}${index}": 0`);
  const { mistakes } = parseKioskFile(`{"version": 1, ${keys.join(',')}}`);
  expect(mistakes).toHaveLength(20);
});
