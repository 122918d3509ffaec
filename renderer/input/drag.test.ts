import { describe, expect, test } from 'vitest';
import { GRIDS } from '../table/motion/grid.ts';
import { Shape } from '../table/motion/shape.ts';
import { press } from './testing/drags.ts';
import { TestCloth } from './testing/testCloth.ts';

const RIGHT_BUTTON = { over: false };

function movesOf(before, gesture) {
  const cloth = new TestCloth(before);
  gesture(cloth);
  return cloth.made;
}

describe('a tile dragged onto its neighbour', () => {
  test.each([
    ['a smaller side swings over', '', [0, 2], [1, 0], 'E1+', 'E1-'],
    ['so it does from the far edge', '', [1, 3], [0, -1], 'N3+', 'N3-'],
    ['an equal side swings over', '', [1, 0], [1, 0], 'E2+', 'E2-'],
    ['under a larger side the far strip rolls', '', [2, 0], [1, 0], 'W3-', 'W3+'],
    ['so it does on a cloth three long', 'S1+', [0, 1], [0, -1], 'S1-', 'S1+'],
    ['all layers fold', 'E2+', [0, 0], [1, 0], 'E1+', 'E1-'],
  ])('%s, and with the right button the other way', (_, before, cell, offset, left, right) => {
    expect(movesOf(before, (cloth) => press(cloth, cell).release(offset))).toBe(left);
    expect(movesOf(before, (cloth) => press(cloth, cell, RIGHT_BUTTON).release(offset))).toBe(
      right,
    );
  });

  test('a larger side slides one cell with the pointer, and back on an undo', () => {
    const cloth = new TestCloth();
    press(cloth, [2, 0]).release([1, 0]);
    expect(cloth.animation.pose.place).toEqual({ x: 1, y: 0 });
    cloth.act({ type: 'undo' });
    expect(cloth.animation.pose.place).toEqual({ x: 0, y: 0 });
  });

  test('the flap follows the pointer, and shows when a release would count', () => {
    const cloth = new TestCloth();
    const pointer = press(cloth, [0, 0]);
    const previews = [0.02, 0.2, 0.6, 1].map(
      (east) => pointer.move([east, 0]) && cloth.animation.preview,
    );
    expect(previews.map((preview) => preview?.commits)).toEqual([undefined, false, true, true]);
    expect(previews[1].angle).toBeLessThan(previews[2].angle);
    expect(previews[2].angle).toBeLessThan(previews[3].angle);
    expect(cloth.made).toBe('');
  });
});

describe('a release', () => {
  test('counts from 0.4 of a tile', () => {
    expect(movesOf('', (cloth) => press(cloth, [0, 0]).release([0.39, 0]))).toBe('');
    expect(movesOf('', (cloth) => press(cloth, [0, 0]).release([0.41, 0]))).toBe('E1+');
  });

  test('goes by the larger axis at that moment', () => {
    expect(movesOf('', (cloth) => press(cloth, [0, 0]).move([1, 0]).release([0.7, 0.8]))).toBe(
      'S1+',
    );
  });

  test('does nothing after dragging back', () => {
    const cloth = new TestCloth();
    press(cloth, [0, 0]).move([1, 0]).release([0.1, 0]);
    expect([cloth.made, cloth.animation.preview]).toEqual(['', null]);
  });

  test('is accepted while the last fold still moves', () => {
    const cloth = new TestCloth();
    press(cloth, [0, 0]).release([1, 0]);
    expect(cloth.animation.animator.isMoving).toBe(true);
    press(cloth, [0, 0]).release([0, 1]);
    expect(cloth.made).toBe('E1+ S1+');
  });
});

describe('a flick', () => {
  /** Milliseconds from the release to the landing, after moves given as tiles east and time. */
  const fallAfter = (moves, releasedAt) => {
    const cloth = new TestCloth();
    const pointer = press(cloth, [0, 0]);
    for (const [east, at] of moves) pointer.move([east, 0], at);
    cloth.animation.animator.advance(1000);
    pointer.release([0.5, 0], releasedAt);
    let ms = 0;
    for (; cloth.animation.animator.state.angle > 0; ms++) cloth.animation.animator.advance(1);
    return ms;
  };
  const FAST = [
    [0.1, 1000],
    [0.3, 1025],
    [0.5, 1050],
  ];
  const SLOW = [
    [0.1, 200],
    [0.3, 600],
    [0.5, 1050],
  ];

  test('throws the flap down faster than a slow hand does', () => {
    expect(fallAfter([[0, 980], ...FAST], 1050)).toBeLessThan(0.6 * fallAfter(SLOW, 1050));
  });

  test('is over once the hand has stopped', () => {
    expect(fallAfter([[0, 980], ...FAST], 1400)).toBe(fallAfter(SLOW, 1400));
  });
});

describe('an edge tile carried on from its neighbour', () => {
  test.each([
    ['folds the cloth in half over the far tile', '', [0, 0], [3, 0], 'E2+'],
    ['and beyond it', '', [0, 0], [6, 0], 'E2+'],
    ['does so from the other edge too', '', [0, 3], [0, -3], 'N2+'],
    ['still folds a strip over the middle of the third tile', '', [0, 0], [2, 0], 'E1+'],
    ['must be on a cloth four long', 'W3+', [0, 0], [3, 0], 'E1+'],
  ])('%s', (_, before, cell, offset, move) => {
    expect(movesOf(before, (cloth) => press(cloth, cell).release(offset))).toBe(move);
  });

  test('changes its crease late in the third tile, and changes back a little earlier', () => {
    const cloth = new TestCloth();
    const pointer = press(cloth, [0, 0]);
    const creases = [2.3, 2.35, 2.2, 2.15, 2.3].map(
      (east) => pointer.move([east, 0]) && cloth.animation.preview.step.move.line,
    );
    expect(creases).toEqual([1, 2, 2, 1, 1]);
  });

  test('does not jump where the crease changes', () => {
    const cloth = new TestCloth();
    const pointer = press(cloth, [0, 1]);
    const [strip, half] = [2.329, 2.331].map((east) => {
      pointer.move([east, 0]);
      cloth.animation.animator.advance(east < 2.33 ? 2000 : 0);
      const { state } = cloth.animation.animator;
      return { line: state.transition.step.move.line, shape: new Shape(GRIDS.high).update(state) };
    });
    const gaps = strip.shape.positions.map((value, at) =>
      Math.abs(value - half.shape.positions[at]),
    );
    expect([strip.line, half.line]).toEqual([1, 2]);
    expect(Math.max(...gaps)).toBeLessThan(1e-4);
  });
});

test('a diagonal pull keeps the flap low and strains it, and a release still folds the longer way', () => {
  const [straight, diagonal] = [0, 0.68].map((south) => {
    const cloth = new TestCloth();
    const pointer = press(cloth, [0, 0]).move([0.7, south]);
    cloth.animation.animator.advance(2000);
    const { angle, sag } = cloth.animation.animator.state;
    pointer.release([0.7, south]);
    return { angle, sag, made: cloth.made };
  });
  expect(diagonal.angle).toBeLessThan(0.6 * straight.angle);
  expect(diagonal.sag).toBeGreaterThan(straight.sag + 0.15);
  expect(diagonal.made).toBe('E1+');
});

describe('an edge tile dragged outward', () => {
  test('opens its top flap, or with the right button its bottom flap', () => {
    expect(movesOf('E1+', (cloth) => press(cloth, [0, 0]).release([-1, 0]))).toBe('W0+a1');
    expect(movesOf('E1-', (cloth) => press(cloth, [0, 0], RIGHT_BUTTON).release([-1, 0]))).toBe(
      'W0-a1',
    );
  });

  test('opens like a book where the top flap is the larger part', () => {
    expect(movesOf('E1-', (cloth) => press(cloth, [0, 0]).release([-1, 0]))).toBe('W0+b1');
  });

  test.each([
    ['there is no flap', ''],
    ['a later fold holds the flap shut', 'E1+ S1+'],
  ])('only tugs, and never turns the cloth over, when %s', (_, before) => {
    const cloth = new TestCloth(before);
    const pointer = press(cloth, [0, 0]).move([-1, 0]);
    cloth.animation.animator.advance(1000);
    expect(cloth.animation.animator.tug.x).toBeLessThan(0);
    pointer.release([-1, 0]);
    expect(cloth.made).toBe('');
  });
});

describe('the wheel', () => {
  const wheeled = (before, cell, offset, ...turns) =>
    movesOf(before, (cloth) =>
      turns
        .reduce((pointer, turn) => pointer.wheel(turn), press(cloth, cell).move(offset))
        .release(offset),
    );

  test('leaves layers behind, whichever way it is turned', () => {
    expect(wheeled('E2+', [1, 0], [-1, 0], 1)).toBe('W1+a1');
    expect(wheeled('E2+', [1, 0], [-1, 0], -1)).toBe('W1+a1');
  });

  test('takes them up again when turned back', () => {
    expect(wheeled('E2+', [1, 0], [-1, 0], 1, -1)).toBe('W1+');
  });

  test('changes nothing where the layers hang together', () => {
    expect(wheeled('E2+', [0, 0], [1, 0], 1)).toBe('E1+');
  });
});

test('past the fold limit a flap lifts only a little, tugs at the cloth, and falls back', () => {
  const cloth = new TestCloth();
  cloth.foldLimit = 0;
  const pointer = press(cloth, [0, 0]).move([1, 0]);
  expect(cloth.animation.preview.commits).toBe(false);
  expect(cloth.animation.preview.angle).toBeLessThan(Math.PI / 4);
  cloth.animation.animator.advance(1000);
  expect(cloth.animation.animator.tug.x).toBeGreaterThan(0);
  pointer.release([1, 0]);
  expect([cloth.made, cloth.animation.preview]).toEqual(['', null]);
});

test('a drag goes stale when its cloth is changed under it, and then does nothing', () => {
  const cloth = new TestCloth('E1+');
  const { drag, move, release } = press(cloth, [0, 0]);
  expect(drag.isStale).toBe(false);
  cloth.act({ type: 'undo' });
  expect(drag.isStale).toBe(true);
  move([1, 0]);
  expect(cloth.animation.preview).toBeNull();
  release([1, 0]);
  expect(cloth.hand.history).toEqual([]);
});
