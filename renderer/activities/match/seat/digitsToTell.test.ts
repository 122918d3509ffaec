import { expect, test } from 'vitest';
import { digitsToTell } from './digitsToTell.ts';

test.each([
  ['tenths tell them apart', [6700, 6840], 1],
  ['hundredths decide', [6700, 6730], 2],
  ['they are an exact tie', [6700, 6700], 1],
])('%s', (_, times, digits) => {
  expect(digitsToTell(times[0], times)).toBe(digits);
});
