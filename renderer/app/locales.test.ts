import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../platform/languages.ts';

const FOLDER = new URL('../../assets/locales/', import.meta.url);
const FORM = /_(zero|one|two|few|many|other)$/;

const leavesOf = (value, key) =>
  typeof value === 'string'
    ? [[key, value]]
    : Object.entries(value).flatMap(([inner, each]) => leavesOf(each, `${key}/${inner}`));

const textsOf = (language) =>
  new Map(leavesOf(JSON.parse(readFileSync(new URL(`${language}.json`, FOLDER), 'utf8')), ''));

const rulesFor = (language, key) =>
  new Intl.PluralRules(language, { type: key.includes('_ordinal') ? 'ordinal' : 'cardinal' });

const gapsIn = (text) => (text.match(/\{\{.*?\}\}/g) ?? []).sort();

/** A form that stands for a single number may spell it out. The Russian `one` also stands for 21. */
function isForOneNumber(language, key) {
  const [rules, form] = [rulesFor(language, key), FORM.exec(key)?.[1]];
  const numbers = Array.from({ length: 200 }, (_, number) => number);
  return numbers.filter((number) => rules.select(number) === form).length === 1;
}

const english = textsOf('en');

test('each language has a file, and each file a language', () => {
  const files = readdirSync(FOLDER);
  expect(files.sort()).toEqual(LANGUAGES.map((language) => `${language}.json`).sort());
});

describe.each(LANGUAGES)('%s', (language) => {
  const texts = textsOf(language);

  test('has the English keys, in exactly the plural forms that it needs', () => {
    const wanted = [...english.keys()].flatMap((key) => {
      const { pluralCategories } = rulesFor(language, key).resolvedOptions();
      return FORM.test(key) ? pluralCategories.map((form) => key.replace(FORM, `_${form}`)) : key;
    });
    expect([...texts.keys()].sort()).toEqual([...new Set(wanted)].sort());
  });

  test('leaves the same gaps, with the same formats', () => {
    for (const [key, text] of texts) {
      const isNeeded = (gap) => !(gap.startsWith('{{count') && isForOneNumber(language, key));
      const model = english.get(key.replace(FORM, '_other'));
      expect(gapsIn(text).filter(isNeeded), key).toEqual(gapsIn(model).filter(isNeeded));
    }
  });

  test('has no empty text, and no two dishes, bots or initials alike', () => {
    expect([...texts].filter(([, text]) => text.trim() === '')).toEqual([]);
    const under = (prefix) =>
      [...texts].flatMap(([key, text]) => (key.startsWith(prefix) ? text : []));
    const initials = [...texts.get('/kiosk/initials/letters')];
    for (const names of [under('/dishes/'), under('/names/bots/'), initials])
      expect(names).toEqual([...new Set(names)]);
  });
});

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  '%s has no sentence left in English',
  (language) => {
    const isSentence = (text) => /[a-z]+ [a-z]+ [a-z]+/.test(text);
    const left = [...textsOf(language)].filter(
      ([key, text]) => text === english.get(key) && isSentence(text),
    );
    expect(left).toEqual([]);
  },
);
