import { expect, test } from 'vitest';
import { visible } from '../cloth/cloth.ts';
import { stepOf, turnOver } from '../cloth/move.ts';
import { formatMoves } from '../cloth/notation.ts';
import { anyCloth, forAll } from '../cloth/testing/arbitraries.ts';
import { foldsFrom, plainFolds, surfaceOf, turnedOver } from './surface.ts';

test('plain folds swing the smaller side, or either half, over and under', () => {
  expect(formatMoves(plainFolds({ x: 4, y: 1 }))).toBe('E1+ W3+ E1- W3- E2+ W2+ E2- W2-');
  expect(formatMoves(plainFolds({ x: 1, y: 3 }))).toBe('S1+ N2+ S1- N2-');
  expect(plainFolds({ x: 1, y: 1 })).toEqual([]);
});

test('folding a surface gives the very surface of the folded cloth', () => {
  forAll(anyCloth, 500, (cloth) => {
    expect(surfaceOf(cloth).visible).toBe(visible(cloth));
    for (const { move, after } of foldsFrom(surfaceOf(cloth))) {
      expect(after).toBe(surfaceOf(stepOf(cloth, move).after));
    }
  });
});

test('turning a surface over gives the very surface of the cloth turned over', () => {
  forAll(anyCloth, 500, (cloth) => {
    expect(turnedOver(surfaceOf(cloth))).toBe(surfaceOf(stepOf(cloth, turnOver(cloth)).after));
  });
});
