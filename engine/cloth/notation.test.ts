import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FLAT } from './cloth.ts';
import {
  formatMoves,
  NotationError,
  parseCloth,
  parseMove,
  parseMoves,
  parseOrder,
  tileNames,
} from './notation.ts';
import { anySteps, clothAfter, forAll } from './testing/arbitraries.ts';
import { ALL_TILES, tileSet } from './tiles.ts';

describe('moves', () => {
  test('are a direction, a line, a side and perhaps a tile', () => {
    expect(parseMove('N2+')).toStrictEqual({ toward: 'N', line: 2, over: true });
    expect(parseMove('W0-c2')).toStrictEqual({ toward: 'W', line: 0, over: false, tile: 6 });
  });

  test('read back as they were written, in either letter case', () => {
    forAll(anySteps(), 300, (steps) => {
      const moves = steps.map(({ move }) => move);
      const text = formatMoves(moves);
      for (const spelling of [text, text.toLowerCase(), text.toUpperCase()]) {
        expect(parseMoves(spelling)).toEqual(moves);
      }
      expect(parseCloth(text)).toEqual(clothAfter(steps));
    });
  });

  test('may be none, which leaves the cloth flat', () => {
    expect(parseCloth(' \t')).toEqual(FLAT);
  });

  test.each(['E2+ S1\u2212', 'E2+ S1\u2013', 'Ｅ２＋，Ｓ１－'])(
    'survive autocorrection and full-width typing: %s',
    (text) => {
      expect(formatMoves(parseMoves(text))).toBe('E2+ S1-');
    },
  );
});

describe('orders', () => {
  test('read back as they were written', () => {
    forAll(fc.subarray([...ALL_TILES], { minLength: 1 }), 100, (tiles) => {
      expect(parseOrder(tileNames(tileSet(tiles)).join(' '))).toBe(tileSet(tiles));
    });
  });

  test.each(['d1 b2', 'B2,D1', ' b2 ,, d1\t', 'b2 d1 b2', 'b2;d1', '"b2","d1"', '"b2, d1"'])(
    'are sets, written out alphabetically: %s',
    (text) => {
      expect(tileNames(parseOrder(text))).toEqual(['b2', 'd1']);
    },
  );
});

describe('an error names its cause', () => {
  test.each([
    [parseOrder, '', 'at least one tile'],
    [parseOrder, ' , ', 'at least one tile'],
    [parseOrder, 'b2 e1', '"e1" is not a tile'],
    [parseOrder, 'a5', '"a5" is not a tile'],
    [parseOrder, 'a0', '"a0" is not a tile'],
    [parseOrder, 'b2d4', '"b2d4" is not a tile'],
    [parseCloth, 'E2', '"E2" is not a move'],
    [parseCloth, 'X2+', '"X2+" is not a move'],
    [parseCloth, 'E+', '"E+" is not a move'],
    [parseCloth, 'E2+z9', '"z9" is not a tile'],
    [parseCloth, 'E2+S1-', '"E2+S1-" is not a move'],
    [parseCloth, 'E0+', 'move 1, "E0+", is illegal: nothing lies west of line 0'],
    [parseCloth, 'N4+', 'nothing lies south of line 4'],
    [parseCloth, 'E2+ E1+a1', 'move 2, "E1+a1", is illegal: its tile does not lie west of line 1'],
    [parseCloth, 'S1+ S4+', 'outside the cloth, whose lines are 0 to 3'],
    [parseCloth, `E${'9'.repeat(400)}+`, 'outside the cloth'],
  ])('%#: $2', (parse, text, cause) => {
    expect(() => parse(text)).toThrow(NotationError);
    expect(() => parse(text)).toThrow(cause);
  });

  test('and quotes no more than the start of a long word', () => {
    expect(() => parseOrder('x'.repeat(1000))).toThrow(/^"x{40}…" is not a tile/);
  });
});
