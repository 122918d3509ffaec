import { describe, expect, test } from 'vitest';
import { extentOf, FLAT, visible } from '../cloth/cloth.ts';
import { FRESH_HAND, handAfter } from '../cloth/hand.ts';
import { stepOf, turnOver } from '../cloth/move.ts';
import { formatMoves, parseMoves, parseOrder } from '../cloth/notation.ts';
import { hasAll } from '../cloth/tiles.ts';
import { Dice, luckOf } from '../dice.ts';
import { hintAlong, hintFor, wayToShow } from './hints.ts';
import { isOneButton } from './oneButton.ts';
import { allCards, solve } from './orders.ts';
import { ANY_FOLD } from './search.ts';
import { plainFolds } from './surface.ts';

const cardOf = (order) => solve(parseOrder(order));
const moved = (hand, move) => handAfter(hand, { type: 'move', move }, 0);
const handOf = (moves) => parseMoves(moves).reduce(moved, FRESH_HAND);

function clothsAlong(moves) {
  const cloths = [FLAT];
  for (const move of moves) cloths.push(stepOf(cloths.at(-1), move).after);
  return cloths;
}

/** Does as the hints say until they say to serve. Gives every hand on the way. */
function follow(start, card, mayFold) {
  const hands = [start];
  for (let hint = hintFor(start, card, mayFold); hint.type !== 'serve' && hands.length < 9; ) {
    const hand = hands.at(-1);
    if (hint.type === 'fold') expect(mayFold(hint.move, extentOf(hand.cloth))).toBe(true);
    const move = hint.type === 'turnOver' ? turnOver(hand.cloth) : hint.move;
    hands.push(move ? moved(hand, move) : handAfter(hand, hint, 0));
    hint = hintFor(hands.at(-1), card, mayFold);
  }
  return hands;
}

describe.each([
  ['any fold', ANY_FOLD],
  ['one button', isOneButton],
])('with %s', (_, mayFold) => {
  test('hints alone fill every order at par', () => {
    for (const card of allCards()) {
      const { cloth, folds } = follow(FRESH_HAND, card, mayFold).at(-1);
      expect([visible(cloth), folds]).toEqual([card.order, card.par]);
    }
  });

  test('they fill it from a tangled cloth too, in at most one action more than par', () => {
    const dice = new Dice(luckOf(1));
    for (const card of allCards()) {
      let hand = FRESH_HAND;
      for (let folds = dice.pick([1, 2, 3, 4]); folds > 0; folds--)
        hand = moved(hand, dice.pick(plainFolds(extentOf(hand.cloth))));
      const hands = follow(hand, card, mayFold);
      expect(visible(hands.at(-1).cloth)).toBe(card.order);
      expect(hands.length - 1).toBeLessThanOrEqual(card.par + 1);
    }
  });

  test('the way to show fills every order at par', () => {
    for (const card of allCards()) {
      const way = wayToShow(card, [], mayFold);
      const cloths = clothsAlong(way);
      expect([visible(cloths.at(-1)), way.length]).toEqual([card.order, card.par]);
      expect(way.every((move, index) => mayFold(move, extentOf(cloths[index])))).toBe(true);
    }
  });
});

test('both keep every basic order in sight, whatever the player began with', () => {
  for (const card of allCards().filter(({ deck }) => deck === 'basic')) {
    const cloths = [
      ...follow(FRESH_HAND, card, ANY_FOLD).map(({ cloth }) => cloth),
      ...clothsAlong(wayToShow(card, wayToShow(card, [], isOneButton))),
    ];
    expect(cloths.every((cloth) => hasAll(visible(cloth), card.order))).toBe(true);
  }
});

test.each([
  ['E1+ S2+ W2+ S1+', { type: 'undo', times: 2 }],
  ['E1+ S2+ W2+', { type: 'undo', times: 1 }],
  ['W3+ N3+ W2+', { type: 'flatten' }],
  ['E1+ S2+ W1-', { type: 'undo', times: 1 }],
  ['E1+ S2+ E1+', { type: 'serve' }],
])('after %s, the hint for b3 b4 d1 d2 is %o', (moves, hint) => {
  expect(hintFor(handOf(moves), cardOf('b3 b4 d1 d2'))).toEqual(hint);
});

test('a way that is laid down is kept to, and led back to', () => {
  const [card, way] = [cardOf('b3 b4 d1 d2'), parseMoves('E1+ S2+ E1+')];
  expect(hintAlong(handOf('E1+'), card, way)).toEqual({ type: 'fold', move: way[1] });
  expect(hintAlong(handOf('E1+ N2+ E1+'), card, way)).toEqual({ type: 'undo', times: 2 });
  expect(hintAlong(handOf('E1+ S2+ E1+'), card, way)).toEqual({ type: 'serve' });
  expect(hintAlong(handOf('E1+ S2+ E1+ S1+'), card, way)).toEqual({ type: 'undo', times: 1 });
});

test('the way to show goes along with the player until they lose a fold', () => {
  const card = cardOf('b2 c2 b3 c3');
  expect(formatMoves(wayToShow(card, parseMoves('N3- W3- S1- E1-')))).toBe('N3- W3- S1- E1-');
  expect(formatMoves(wayToShow(card, parseMoves('N3- W3- S1+')))).toMatch(/^N3- W3- [SE]1- /);
});
