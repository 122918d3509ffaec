import { expect, test } from 'vitest';
import { FRESH_HAND, handAfter } from '../cloth/hand.ts';
import { parseMoves, parseOrder } from '../cloth/notation.ts';
import { wayToShow } from '../puzzle/hints.ts';
import { isOneButton } from '../puzzle/oneButton.ts';
import { allCards, solve } from '../puzzle/orders.ts';
import { ANY_FOLD } from '../puzzle/search.ts';
import { compareWithShortest } from './comparison.ts';

function compared(card, moves) {
  const hand = moves.reduce(
    (before, move) => handAfter(before, { type: 'move', move }, 0),
    FRESH_HAND,
  );
  return compareWithShortest(card, hand, ANY_FOLD);
}

test('a way at par counts as shortest, also where the one on show parts from it', () => {
  const comparisons = allCards().map((card) => compared(card, wayToShow(card, [], isOneButton)));
  expect(comparisons.filter(({ wasShortest }) => !wasShortest)).toEqual([]);
  expect(
    comparisons.filter(({ sharedMoves, ownMoves }) => sharedMoves < ownMoves.length),
  ).toHaveLength(120);
});

test.each([
  ['E2+ S2+', true],
  ['E2+ S2+ E2+ E2+', true],
  ['E1- E1- N2-', false],
  ['E2+ N2+', false],
  ['E2+ S2+ E1+', false],
])('for c1 d1 c2 d2, %s is a shortest way: %s', (moves, wasShortest) => {
  expect(compared(solve(parseOrder('c1 d1 c2 d2')), parseMoves(moves))).toMatchObject({
    wasShortest,
  });
});
