import { expect, test } from 'vitest';
import { HoverTracker } from './pointerRouter.ts';
import { TestCloth } from './testing/testCloth.ts';

test('a cursor stirs a tile as it comes over it, where it lies on the mat, and not while it stays or wavers', () => {
  const { animation } = new TestCloth('E2+');
  const hoverTracker = new HoverTracker();
  const stirredBy = (cell) => {
    animation.animator.advance(2000);
    hoverTracker.hover('mouse', cell && { animation, cell });
    return animation.animator.state.stirs.map(({ x, y }) => [x, y]);
  };
  expect(stirredBy({ x: 0, y: 1 })).toEqual([[2.5, 1.5]]);
  expect(stirredBy({ x: 0, y: 1 })).toEqual([]);
  expect(stirredBy({ x: 1, y: 1 })).toEqual([[3.5, 1.5]]);
  for (const x of [0, 1, 0, 1]) expect(stirredBy({ x, y: 1 })).toEqual([]);
  expect(stirredBy({ x: 1, y: 2 })).toEqual([[3.5, 2.5]]);
  for (const [x, y] of [
    [0, 1],
    [1, 1],
    [1, 2],
  ])
    expect(stirredBy({ x, y })).toEqual([]);
  expect(stirredBy({ x: 1, y: 3 })).toEqual([[3.5, 3.5]]);
  expect(stirredBy({ x: 1, y: 2 })).toEqual([]);
  expect(stirredBy({ x: 1, y: 1 })).toEqual([[3.5, 1.5]]);
  expect(stirredBy(null)).toEqual([]);
  expect(stirredBy({ x: 1, y: 1 })).toEqual([[3.5, 1.5]]);
});
