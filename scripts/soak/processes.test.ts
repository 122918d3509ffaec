import { expect, test } from 'vitest';
import { familyOf, proportionalBytes } from './processes.ts';

test('a family is all descendants, and no parent, sibling or stranger', () => {
  const parents = [
    [5, 1],
    [10, 5],
    [11, 5],
    [20, 10],
    [3, 20],
    [21, 11],
    [22, Number.NaN],
  ];
  expect(familyOf(10, new Map(parents))).toEqual([10, 20, 3]);
});

test('memory that was swapped out still counts, and no part counts twice', () => {
  const rollup = 'Rss:  900 kB\nPss:  300 kB\nPss_Anon:  200 kB\nSwap:  80 kB\nSwapPss:  20 kB\n';
  expect(proportionalBytes(rollup)).toBe(320 * 1024);
  expect(proportionalBytes('')).toBe(0);
});
