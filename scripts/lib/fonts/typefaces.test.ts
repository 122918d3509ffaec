import { readFileSync } from 'node:fs';
import path from 'node:path';
import { openSync } from 'fontkit';
import { expect, test } from 'vitest';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../electron/languages.ts';
import { capitalOf, KEYBOARDS } from '../../../renderer/widgets/NameEntry.tsx';
import { BUILT_FONTS, ROOT } from '../paths.ts';
import { bundledFaces, rangeTestOf } from './typefaces.ts';

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const SHEET = read('renderer/widgets/fonts.css');
const UNSEEN = /[\p{Cc}\p{Cf}]/gu;
const faces = (await bundledFaces())
  .map((face) => ({ ...face, isInRange: rangeTestOf(face), font: openSync(face.file) }))
  .reverse();

/** The families that the style sheet gives a variable in a language, in their order. */
function stackOf(variable, language) {
  const own = new RegExp(String.raw`:lang\(${language}\) \{[^}]*`).exec(SHEET)?.[0] ?? '';
  const [, value] = new RegExp(`${variable}:([^;]+);`).exec(own + SHEET);
  return [...value.matchAll(/"(.+?)"|var\((.+?)\)/g)].flatMap(
    ([, family, inner]) => family ?? stackOf(inner, language),
  );
}

/** The face that a browser draws a character with, or none where it would ask the system. */
function faceFor(character, stack) {
  return stack
    .flatMap((family) => faces.filter((face) => face.family === family))
    .find(
      ({ isInRange, font }) =>
        isInRange(character) && font.glyphForCodePoint(character.codePointAt(0)).id !== 0,
    );
}

const distinct = (text) => [...new Set(text.replace(UNSEEN, ''))];
const textsOf = (language) => LANGUAGE_NAMES[language] + read(`assets/locales/${language}.json`);

function missingFrom(text, language) {
  const stacks = ['--text', '--display'].map((variable) => stackOf(variable, language));
  return distinct(text).filter((character) => stacks.some((stack) => !faceFor(character, stack)));
}

test.each(LANGUAGES)('every character of %s has a glyph, for text and for headings', (language) => {
  expect(missingFrom(textsOf(language), language)).toEqual([]);
});

test.each([
  ['zh-Hans', 'Noto Sans SC'],
  ['zh-Hant', 'Noto Sans TC'],
  ['ko', 'Noto Sans KR'],
])('%s is drawn in %s, from small cuts alone', (language, family) => {
  const stack = stackOf('--text', language);
  const own = distinct(textsOf(language)).filter((character) => character > '\u3000');
  const used = new Set(own.map((character) => faceFor(character, stack)));
  expect(new Set([...used].map((face) => `${face.family} in ${path.dirname(face.file)}`))).toEqual(
    new Set([`${family} in ${BUILT_FONTS}`]),
  );
  const bytes = [...used].reduce((sum, { file }) => sum + readFileSync(file).length, 0);
  expect(bytes).toBeLessThan(300_000);
});

test('the keys on screen, hints’ arrows, and common names of each script, have glyphs in any language', () => {
  const keys = [...Object.values(KEYBOARDS).flat().join(''), ...'←↑→↓'];
  const names = 'Zoë Nguyễn Ґанна Σοφία נֹעָה 王小明 张伟 陳雅婷 김민준 박서연 さくら';
  for (const language of LANGUAGES)
    expect(missingFrom(keys.join('') + keys.map(capitalOf).join('') + names, language)).toEqual([]);
});

test('a script that is not bundled is found missing', () => {
  expect(missingFrom('aก龘', 'en')).toEqual(['ก', '龘']);
});
