import { describe, expect, test } from 'vitest';
import { tileSet } from '../tiles.ts';
import { flawOf } from './noCrossing.ts';
import { STAMP_FOLDINGS } from './stamps.ts';

function cloth([x, y], stacks, mirroredX = [], mirroredY = []) {
  return { sheet: { x, y }, stacks, mirrored: { x: tileSet(mirroredX), y: tileSet(mirroredY) } };
}

function permutationsOf(items) {
  if (items.length <= 1) return [items];
  return items.flatMap((item, index) =>
    permutationsOf(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

describe('the no-crossing check', () => {
  test.each([
    { what: 'a lost tile', flaw: 'tileCount', bad: cloth([3, 1], [[[0], [1]]]) },
    { what: 'a doubled tile', flaw: 'tileCount', bad: cloth([2, 1], [[[0], [0]]]) },
    { what: 'neighbours that lie apart', flaw: 'torn', bad: cloth([3, 1], [[[0], [2], [1]]]) },
    { what: 'a fold that mirrors nothing', flaw: 'torn', bad: cloth([2, 1], [[[0, 1]]]) },
    { what: 'a tile mirrored in place', flaw: 'torn', bad: cloth([2, 1], [[[0], [1]]], [1]) },
    { what: 'a neighbour in another row', flaw: 'torn', bad: cloth([2, 1], [[[0]], [[1]]], [1]) },
    { what: 'a twisted seam', flaw: 'twisted', bad: cloth([2, 1], [[[0], [1]]], [], [1]) },
  ])('rejects $what', ({ bad, flaw }) => {
    expect(flawOf(bad)).toBe(flaw);
  });

  test('lets folds on one edge nest or lie apart, but not interlock', () => {
    const pile = (stack) => cloth([4, 1], [[stack]], [1, 3]);
    expect(flawOf(pile([0, 3, 2, 1]))).toBeNull();
    expect(flawOf(pile([0, 1, 2, 3]))).toBeNull();
    expect(flawOf(pile([0, 2, 1, 3]))).toBe('taco-taco');
  });

  test('lets flat cloth pass above or below a fold, but not through it', () => {
    const besideLast = (stack) => cloth([4, 1], [[stack, [3]]], [1]);
    expect(flawOf(besideLast([0, 1, 2]))).toBeNull();
    expect(flawOf(besideLast([2, 0, 1]))).toBeNull();
    expect(flawOf(besideLast([0, 2, 1]))).toBe('taco-tortilla');
  });

  test('does not let two flat layers swap places across a line', () => {
    const doubled = (west, east) => cloth([4, 1], [[west, east]], [2, 3]);
    expect(flawOf(doubled([0, 3], [1, 2]))).toBeNull();
    expect(flawOf(doubled([3, 0], [1, 2]))).toBe('tortilla-tortilla');
  });

  describe.each(['x', 'y'])('along %s', (axis) => {
    test.each(STAMP_FOLDINGS)('accepts $count of all piles of $n stamps', ({ n, count }) => {
      const stamps = Array.from({ length: n }, (_, stamp) => stamp);
      const odd = stamps.filter((stamp) => stamp % 2 === 1);
      const piles = permutationsOf(stamps).map((stack) =>
        axis === 'x' ? cloth([n, 1], [[stack]], odd) : cloth([1, n], [[stack]], [], odd),
      );
      expect(piles.filter((pile) => flawOf(pile) === null)).toHaveLength(count);
    });
  });

  // The published counts of map foldings (OEIS A001415), where both axes meet.
  test.each([
    { width: 2, count: 8 },
    { width: 3, count: 60 },
  ])('accepts $count of all piles of a $width×2 map', ({ width, count }) => {
    const tiles = Array.from({ length: 2 * width }, (_, tile) => tile);
    const oddColumns = tiles.filter((tile) => (tile % width) % 2 === 1);
    const piles = permutationsOf(tiles).map((stack) =>
      cloth([width, 2], [[stack]], oddColumns, tiles.slice(width)),
    );
    expect(piles.filter((pile) => flawOf(pile) === null)).toHaveLength(count);
  });
});
