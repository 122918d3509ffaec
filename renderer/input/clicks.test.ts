import { beforeEach, describe, expect, test, vi } from 'vitest';
import { extentOf, grid } from '../../engine/cloth/cloth.ts';
import { parseMove } from '../../engine/cloth/notation.ts';
import { press } from './testing/drags.ts';
import { Tabletop } from './testing/tabletop.ts';
import { TestCloth } from './testing/testCloth.ts';

beforeEach(() => Tabletop.stubPage(vi));

const RIGHT = { button: 'secondary' };

function movesOf(before, play) {
  const cloth = new TestCloth(before);
  play(new Tabletop(cloth));
  return cloth.made;
}

test.each(['', 'E1+', 'E2+', 'E1- S1+', 'S2+ W3-', 'E1+ E1-', 'E1+ W2+ S1-', 'E2+ E1+ S2-'])(
  'on the cloth "%s", two clicks do all that any drag does, with either button and the wheel',
  (before) => {
    const cells = grid(extentOf(new TestCloth(before).hand.cloth), ({ x, y }) => [x, y]).flat();
    const offsets = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ];
    const outcome = (cloth) => [cloth.hand.cloth, cloth.animation.pose.place, cloth.made];
    for (const [x, y] of cells)
      for (const [east, south] of offsets)
        for (const over of [true, false])
          for (const notches of [0, 1, 2]) {
            const [dragged, clicked] = [new TestCloth(before), new TestCloth(before)];
            press(dragged, [x, y], { over }).wheel(notches).release([east, south]);
            new Tabletop(clicked)
              .click([x, y])
              .send([x, y], { type: 'wheel', notches })
              .click([x + east, y + south], over ? {} : RIGHT);
            expect(outcome(clicked)).toEqual(outcome(dragged));
          }
  },
);

test('the right button counts on the first click too', () => {
  expect(movesOf('', (table) => table.click([0, 0], RIGHT).click([1, 0]))).toBe('E1-');
});

test('a click just outside the edge opens the flap', () => {
  expect(movesOf('E1+', (table) => table.click([0, 1]).click([-0.7, 1]))).toBe('W0+a2');
});

test('a shaking hand still clicks', () => {
  expect(movesOf('', (table) => table.drag([0, 0], [0.1, 0.2]).drag([1, 0], [1.2, 0]))).toBe('E1+');
});

describe('a chosen tile', () => {
  test('shows the ways that it can go, and outward only where a flap opens', () => {
    const waysOf = (before) => new Tabletop(new TestCloth(before)).click([0, 0]).chosen[0].ways;
    const inward = ['E', 'S'].map((toward) => ({ toward, isOutward: false }));
    expect(waysOf('')).toEqual(inward);
    expect(waysOf('E1+')).toEqual([...inward, { toward: 'W', isOutward: true }]);
  });

  test('lifts its flap while the cursor is on a neighbour', () => {
    const cloth = new TestCloth();
    const table = new Tabletop(cloth).click([0, 0]).send([0, 1], { type: 'move' });
    expect(cloth.animation.preview.step.move).toEqual(parseMove('S1+'));
    table.send([1, 1], { type: 'move' });
    expect(cloth.animation.preview).toBeNull();
  });

  test.each([
    ['a second click on it', (table) => table.click([0, 0])],
    ['a click on the table', (table) => table.click([9, 9])],
    ['Esc', (table) => table.router.cancelFolds()],
    ['a drag that is taken back', (table) => table.drag([1, 0], [2, 0], [1, 0])],
    ['any change to its cloth', (_, cloth) => cloth.act({ type: 'move', move: parseMove('N3+') })],
  ])('is let go by %s', (_, cancel) => {
    const cloth = new TestCloth();
    const table = new Tabletop(cloth).click([0, 0]);
    expect(table.chosen).toHaveLength(1);
    cancel(table, cloth);
    expect(table.chosen).toEqual([]);
    expect(cloth.made).not.toContain('E1');
  });

  test('gives way to a tile that is no neighbour', () => {
    expect(movesOf('', (table) => table.click([0, 0]).click([3, 3]).click([3, 2]))).toBe('N3+');
  });

  test('has no say in a drag that begins on its neighbour', () => {
    expect(movesOf('', (table) => table.click([0, 0]).drag([1, 0], [1, 1]))).toBe('S1+');
  });

  test('folds no more than the limit allows', () => {
    const cloth = new TestCloth();
    cloth.foldLimit = 0;
    new Tabletop(cloth).click([0, 0]).click([1, 0]);
    expect([cloth.made, cloth.animation.preview]).toEqual(['', null]);
  });
});

test('two people tap their own cloths by turns, each tap with a new finger', () => {
  const [west, east] = [new TestCloth(), new TestCloth()];
  const table = new Tabletop(west, east);
  [
    [0, 0],
    [10, 0],
    [30, 30],
    [10, 1],
    [1, 0],
  ].forEach((spot, finger) => {
    table.click(spot, { device: 'touch', pointer: `touch-${finger}` });
  });
  expect([west.made, east.made]).toEqual(['E1+', 'S1+']);
});
