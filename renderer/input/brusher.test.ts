import { expect, test } from 'vitest';
import { Brusher } from './brusher.ts';
import { FreeHands } from './testing/freeHands.ts';

test('a cursor stirs a tile as it comes over it, where it lies on the mat, and not while it stays', () => {
  const { mat } = new FreeHands('E2+');
  const brusher = new Brusher();
  const stirredBy = (cell) => {
    mat.animator.advance(2000);
    brusher.hover('mouse', cell && { mat, cell });
    return mat.animator.figure.stirs.map(({ x, y }) => [x, y]);
  };
  expect(stirredBy({ x: 0, y: 1 })).toEqual([[2.5, 1.5]]);
  expect(stirredBy({ x: 0, y: 1 })).toEqual([]);
  expect(stirredBy({ x: 1, y: 1 })).toEqual([[3.5, 1.5]]);
  expect(stirredBy(null)).toEqual([]);
  expect(stirredBy({ x: 1, y: 1 })).toEqual([[3.5, 1.5]]);
});
