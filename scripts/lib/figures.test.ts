import { expect, test } from 'vitest';
import { formatFigure, percentile } from './figures.ts';

test('a percentile is taken by rank, in order of size', () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([50, 99, 100].map((percent) => percentile(values, percent))).toEqual([100, 198, 200]);
});

test.each([
  [7.9, { under: 8 }, 'met'],
  [8, { under: 8 }, 'MISSED'],
  [percentile([], 99), { under: 8 }, 'MISSED'],
  [2, { atMost: 2 }, 'met'],
  [2.01, { atMost: 2 }, 'MISSED'],
  [percentile([], 95), { atMost: 2 }, 'MISSED'],
  [0, { exactly: 0 }, 'met'],
  [-1, { exactly: 0 }, 'MISSED'],
])('%d against %o is %s', (value, target, verdict) => {
  expect(formatFigure({ name: 'delay', value, unit: 'ms', target })).toMatch(
    new RegExp(`: ${verdict}$`),
  );
});
