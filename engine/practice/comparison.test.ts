import { expect, test } from 'vitest';
import { visible } from '../cloth/cloth.ts';
import { FRESH_HAND, handAfter, SLIP_MS } from '../cloth/hand.ts';
import { parseMoves, parseOrder } from '../cloth/notation.ts';
import { wayToShow } from '../puzzle/hints.ts';
import { isOneButton } from '../puzzle/oneButton.ts';
import { allCards, solve } from '../puzzle/orders.ts';
import { ANY_FOLD } from '../puzzle/search.ts';
import { compareWithShortest } from './comparison.ts';

const handOf = (moves, from = FRESH_HAND) =>
  moves.reduce((before, move) => handAfter(before, { type: 'move', move }, 0), from);

const compared = (card, moves) => compareWithShortest(card, handOf(moves), ANY_FOLD);

test('a way at par counts as shortest, and the one on show never parts from it', () => {
  const comparisons = allCards().map((card) => compared(card, wayToShow(card, [], isOneButton)));
  expect(comparisons.filter(({ wasShortest }) => !wasShortest)).toEqual([]);
  expect(comparisons.filter(({ sharedMoves, ownMoves }) => sharedMoves < ownMoves.length)).toEqual(
    [],
  );
});

test('the ways part at the first fold that no longer leads to par', () => {
  const card = solve(parseOrder('a1 b1 c1 d1'));
  const partsAfter = (moves) => {
    const { sharedMoves, shortestMoves } = compared(card, parseMoves(moves));
    const { cloth, folds } = handOf(shortestMoves);
    expect([visible(cloth), folds]).toEqual([card.order, card.par]);
    return sharedMoves;
  };
  // The bottom half, folded up, hides the order but still leads to par.
  expect(['N2+', 'N2+ E1+', 'E1+', 'N3- N2- N1-'].map(partsAfter)).toEqual([1, 1, 0, 0]);
});

test.each([
  ['undone', [{ type: 'undo' }, { type: 'undo' }]],
  ['flattened', [{ type: 'flatten' }]],
])('six folds against four are no shortest way, though two were %s', (_, takingBack) => {
  const card = allCards().find(({ par }) => par === 4);
  const flatAgain = takingBack.reduce(
    (before, action) => handAfter(before, action, SLIP_MS + 1),
    handOf(parseMoves('E1+ S1+')),
  );
  expect(compareWithShortest(card, handOf(card.solution, flatAgain), ANY_FOLD)).toMatchObject({
    wasShortest: false,
    foldsTakenBack: 2,
    sharedMoves: 4,
  });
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
