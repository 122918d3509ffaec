import { expect, test } from 'vitest';
import { isolated } from './language.ts';

test.each([
  ['Ann!', 'rtl'],
  ['דנה', 'ltr'],
  ['ليلى', 'ltr'],
  ['\u202eAnn', 'ltr'],
])('%s is isolated in a sentence that runs %s', (name, sentence) => {
  expect(isolated(name, sentence)).toBe(`\u2068${name}\u2069`);
});

test.each([
  ['Ann', 'ltr'],
  ['小明', 'ltr'],
  ['12', 'rtl'],
  ['\u200e+1', 'rtl'],
])('%s is left as it is in a sentence that runs %s', (value, sentence) => {
  expect(isolated(value, sentence)).toBe(value);
});
