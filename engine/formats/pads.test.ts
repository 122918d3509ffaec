import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NO_PADS, PADS_FORMAT, withPad } from './pads.ts';

const SAMPLE = readFileSync(new URL('testing/pads.v1.json', import.meta.url), 'utf8');

test('version 1 opens whole, and is written back the same', () => {
  const { value } = PADS_FORMAT.read(SAMPLE);
  expect(value).toEqual(JSON.parse(SAMPLE));
  expect(JSON.parse(PADS_FORMAT.write(value))).toEqual(JSON.parse(SAMPLE));
});

test('a wrong value is named, and a later version is told from damage', () => {
  expect(PADS_FORMAT.read(SAMPLE.replace('"serve": 5', '"serve": -5')).key).toBe(
    'pads.0.layout.serve',
  );
  expect(PADS_FORMAT.read('{"version": 2}')).toEqual({ status: 'newer' });
});

test('new answers replace a pad’s old ones, and of too many pads the oldest goes', () => {
  const ids = Array.from({ length: 40 }, (_, index) => `pad ${index}`);
  const full = ids.reduce((known, id) => withPad(known, id, { over: 0 }), NO_PADS);
  const { pads } = withPad(withPad(full, 'pad 0', { over: 1 }), 'new', { over: 2 });
  expect(pads.map(({ id }) => id)).toEqual([...ids.slice(2), 'pad 0', 'new']);
  expect(pads.at(-2).layout).toEqual({ over: 1 });
});
