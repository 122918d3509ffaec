import { expect, test, vi } from 'vitest';
import { FRESH_HAND, handAfter } from '../../../engine/cloth/hand.ts';
import { parseMoves, parseOrder } from '../../../engine/cloth/notation.ts';
import { wayToShow } from '../../../engine/puzzle/hints.ts';
import { isOneButton } from '../../../engine/puzzle/oneButton.ts';
import { allCards, solve } from '../../../engine/puzzle/orders.ts';
import { ANY_FOLD } from '../../../engine/puzzle/search.ts';
import { Review } from './review.ts';

vi.mock('../../platform/frames.ts', () => ({}));

function reviewOf(card, moves) {
  const hand = moves.reduce(
    (before, move) => handAfter(before, { type: 'move', move }, 0),
    FRESH_HAND,
  );
  return new Review({ card, hand }, ANY_FOLD);
}

test('a way at par counts as shortest, also where the one on show parts from it', () => {
  const reviews = allCards().map((card) => reviewOf(card, wayToShow(card, [], isOneButton)));
  expect(reviews.filter(({ wasShortest }) => !wasShortest)).toEqual([]);
  expect(reviews.filter(({ shared, ownMoves }) => shared < ownMoves.length)).toHaveLength(120);
});

test.each([
  ['E2+ S2+', true],
  ['E2+ S2+ E2+ E2+', true],
  ['E1- E1- N2-', false],
  ['E2+ N2+', false],
  ['E2+ S2+ E1+', false],
])('for c1 d1 c2 d2, %s is a shortest way: %s', (moves, wasShortest) => {
  expect(reviewOf(solve(parseOrder('c1 d1 c2 d2')), parseMoves(moves))).toMatchObject({
    wasShortest,
  });
});
