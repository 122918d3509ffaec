import { expect, test } from 'vitest';
import { parseRecords } from './records.ts';

test.each([
  [8, '0a00000000000000 c409000000000000 0200 0100 fdffffff'],
  [4, '0a000000 c4090000 0200 0100 fdffffff'],
])('struct input_event is read where a long has %i bytes', (longBytes, hex) => {
  const bytes = Buffer.from(hex.replaceAll(' ', '').repeat(2), 'hex');
  const record = { at: 10_002.5, type: 2, code: 1, value: -3 };
  expect(parseRecords(bytes, longBytes)).toEqual([record, record]);
});
