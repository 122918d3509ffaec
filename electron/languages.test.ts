import { expect, test } from 'vitest';
import { firstLanguageOf, languageFor } from './languages.ts';

test.each([
  ['en', 'en EN en-GB en_US.UTF-8'],
  ['cs', 'cs cs-CZ cs_CZ@euro'],
  ['ru', 'ru ru-KZ'],
  ['he', 'he he-IL iw iw_IL'],
  ['ko', 'ko ko-KR ko_KP'],
  ['zh-Hans', 'zh zh-hans zh-CN zh_SG zh-MY zh-Hans-HK'],
  ['zh-Hant', 'zh-hant zh-TW zh_HK.Big5 zh-MO zh-Hant-CN'],
  [null, 'de sk uk yi kok und C POSIX ../en en--GB'],
])('%s is what these mean: %s', (language, tags) => {
  for (const tag of tags.split(' ')) expect(languageFor(tag), tag).toBe(language);
});

test('of several, the first that the game has counts', () => {
  expect(firstLanguageOf([null, '', 'sk-SK', 'cs', 'en'])).toBe('cs');
  expect(firstLanguageOf(['de', 'fr'])).toBeNull();
});
