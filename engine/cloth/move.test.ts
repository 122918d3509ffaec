import { describe, expect, test } from 'vitest';
import { cellsOf, FLAT, visible } from './cloth.ts';
import { AXIS_OF, faultOf, isSameMove, isTurnOver, stepOf, turnOver } from './move.ts';
import { parseCloth, parseMove, tileName, tileNames } from './notation.ts';
import { mirrorImagesOf } from './testing/allCloths.ts';
import { anyCloth, anySteps, clothAfter, forAll } from './testing/arbitraries.ts';
import { flawOf } from './testing/noCrossing.ts';
import { ALL_TILES, has } from './tiles.ts';

const firstRow = (moves) =>
  parseCloth(moves)
    .stacks[0].map((stack) => stack.map(tileName).join(' '))
    .join(' · ');
const inSight = (moves) => tileNames(visible(parseCloth(moves))).join(' ');
const columns = (letters) =>
  [...letters].flatMap((column) => [1, 2, 3, 4].map((row) => column + row)).join(' ');
const step = (before, move) => stepOf(parseCloth(before), parseMove(move));

describe('the worked examples', () => {
  test.each([
    ['E1+', 'b1 a1 · c1 · d1', columns('acd')],
    ['E1-', 'a1 b1 · c1 · d1', columns('bcd')],
    ['E3+', 'd1 c1 · b1 · a1', columns('abc')],
    ['E4+', 'd1 · c1 · b1 · a1', columns('abcd')],
    ['E2+ W1+a1', 'c1 b1 a1 · d1', columns('ad')],
    ['E1+ W0+a1', 'a1 · b1 · c1 · d1', columns('abcd')],
    ['E2+ S1-', 'b1 c1 c2 b2 · a1 d1 d2 a2', 'a2 a3 a4 b2 b3 b4'],
    ['E1+ S2+ E1+', 'c3 c2 b2 a2 a3 b3 · d3 d2', 'b3 b4 d1 d2'],
  ])('%s makes %s', (moves, row, tiles) => {
    expect(firstRow(moves)).toBe(row);
    expect(inSight(moves)).toBe(tiles);
  });

  test('equal stacks open differently when their hinges lie on other edges', () => {
    expect(parseCloth('E2+ W1-').stacks).toEqual(parseCloth('E2- E1+').stacks);
    expect(firstRow('E2+ W1- E1+b1')).toBe('a1 d1 · b1 c1');
    expect(firstRow('E2- E1+ E1+b1')).toBe('b1 c1 d1 a1');
  });
});

describe('an illegal move', () => {
  test.each([
    ['', 'E0+', 'nothingToMove'],
    ['', 'N4-', 'nothingToMove'],
    ['E2+', 'E1+a1', 'tileNotOnStartingSide'],
    ['', 'N1+a1', 'tileNotOnStartingSide'],
    ['', 'S5+', 'lineOutside'],
    ['E2+', 'W3+', 'lineOutside'],
  ])('after "%s", %s is refused: %s', (before, move, fault) => {
    expect(faultOf(parseCloth(before), parseMove(move))).toBe(fault);
    expect(() => step(before, move)).toThrow(fault);
  });

  test('may be one that the notation cannot write', () => {
    const move = parseMove('W1+');
    expect(faultOf(FLAT, { ...move, line: -1 })).toBe('lineOutside');
    expect(faultOf(FLAT, { ...move, line: 1.5 })).toBe('lineOutside');
    expect(faultOf(FLAT, { ...move, tile: 16 })).toBe('tileNotOnStartingSide');
  });
});

describe('the smallest flap that carries a tile', () => {
  const flap = (before, move) => tileNames(step(before, move).flap).join(' ');

  test('takes the layers above it when it goes over, and below it when it goes under', () => {
    expect(flap('E2+', 'W1+a1')).toBe(columns('a'));
    expect(flap('E2+', 'W1+d1')).toBe(columns('ad'));
    expect(flap('E2+', 'W1-d1')).toBe(columns('d'));
    expect(flap('E2+', 'W1-a1')).toBe(columns('ad'));
  });

  test('takes whatever is hinged to it away from the fold line', () => {
    expect(flap('E2+', 'E1+b1')).toBe(columns('bc'));
    expect(flap('E2+', 'S1+a1')).toBe('a1 b1 c1 d1');
  });
});

describe('a step', () => {
  test.each([
    { before: '', move: 'E1+', closes: true, opens: false },
    { before: 'E1+', move: 'W0+a1', closes: false, opens: true },
    { before: 'E1+', move: 'E3+', closes: false, opens: false },
    { before: 'E2+ W1+a1', move: 'E1+a1', closes: false, opens: true },
    { before: 'E1+ W2+', move: 'E1+a1', closes: true, opens: false },
    { before: 'E1+ W2+', move: 'W1+c1', closes: true, opens: false },
    { before: 'E1+ W2+ W1+c1', move: 'E1+c1', closes: false, opens: true },
  ])('$move after "$before" closes: $closes, opens: $opens', ({ before, move, ...expected }) => {
    expect(step(before, move)).toMatchObject(expected);
  });

  test('is a turn-over only when the whole cloth travels', () => {
    expect(isTurnOver(step('E2+', 'N0-'))).toBe(true);
    expect(isTurnOver(step('E2+', 'W0+d1'))).toBe(true);
    expect(isTurnOver(step('E2+', 'W0+a1'))).toBe(false);
  });
});

test('moves are the same only when all four parts are', () => {
  const others = ['E1+a1', 'W1+a1', 'E2+a1', 'E1-a1', 'E1+a2', 'E1+'];
  const same = others.filter((other) => isSameMove(parseMove('E1+a1'), parseMove(other)));
  expect(same).toEqual(['E1+a1']);
});

describe('any sequence of moves', () => {
  test('keeps the 16 tiles, in a full rectangle that real cloth can form', () => {
    forAll(anySteps(30), 1000, (steps) => {
      const cloth = clothAfter(steps);
      expect(cloth.stacks.flat(2).sort((a, b) => a - b)).toEqual(ALL_TILES);
      expect(new Set(cloth.stacks.map((row) => row.length)).size).toBe(1);
      expect(cloth.stacks.flat()).not.toContainEqual([]);
      expect(flawOf(cloth)).toBeNull();
    });
  });

  test('reflects the flap in the line and leaves the rest, once the shift is added', () => {
    forAll(anySteps(), 200, (steps) => {
      for (const { before, after, move, flap, shift } of steps) {
        const axis = AXIS_OF[move.toward];
        const expected = cellsOf(before).map((cell, tile) =>
          has(flap, tile) ? { ...cell, [axis]: 2 * move.line - 1 - cell[axis] } : cell,
        );
        expect(cellsOf(after).map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }))).toEqual(
          expected,
        );
      }
    });
  });

  test('ends in a cloth that turning over shows from below, and turning again restores', () => {
    forAll(anyCloth, 200, (cloth) => {
      const [, , turned] = mirrorImagesOf(cloth);
      expect(turned.stacks).toEqual(
        cloth.stacks.map((row) => row.map((stack) => stack.toReversed()).reverse()),
      );
      expect(stepOf(turned, turnOver(turned, 'W')).after).toEqual(cloth);
    });
  });
});
