import { expect, test } from 'vitest';
import { readOptions } from './options.ts';

test('without flags it runs for an hour', () => {
  expect(readOptions([])).toEqual({ length: { minutes: 60 }, seed: 1, json: false, help: false });
});

test('it takes rounds, a seed and the form of its report', () => {
  expect(readOptions(['--rounds', '5000', '--seed=0', '--json'])).toEqual({
    length: { rounds: 5000 },
    seed: 0,
    json: true,
    help: false,
  });
});

test.each([
  ['--minutes 0', '--minutes takes a whole number from 1'],
  ['--minutes 1h', 'not "1h"'],
  ['--rounds 5,000', '--rounds takes a whole number'],
  ['--seed 1.5', '--seed takes a whole number from 0'],
  ['--minutes 1 --rounds 1', 'not both'],
  ['--hours 1', '--hours'],
  ['--rounds', '--rounds'],
  ['60', '60'],
])('%s is refused', (line, cause) => {
  expect(() => readOptions(line.split(' '))).toThrow(cause);
});
