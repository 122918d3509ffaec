import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extentOf, visible } from '../cloth/cloth.ts';
import { FRESH_HAND, handAfter, handRefusal } from '../cloth/hand.ts';
import { turnOver } from '../cloth/move.ts';
import { formatMove, parseMoves, parseOrder } from '../cloth/notation.ts';
import { keyOf } from '../cloth/testing/allCloths.ts';
import { anySteps, forAll } from '../cloth/testing/arbitraries.ts';
import { allCards } from './orders.ts';
import { plainFolds } from './surface.ts';
import { wayOn } from './wayOn.ts';

/** Too late for any undo to pass as a slip. */
const LATER = 60_000;
/** How deep the brute force goes. */
const MOST_FOLDS = 3;

const moving = (move) => ({ type: 'move', move });
const handWith = (moves) =>
  moves.reduce((hand, move) => handAfter(hand, moving(move), 0), FRESH_HAND);

function written(moves, order, foldsLeft) {
  const way = wayOn(handWith(parseMoves(moves)), parseOrder(order), foldsLeft);
  return way?.actions.map(({ type, move }) => (move ? formatMove(move) : type)).join(' ') ?? null;
}

function actionsFor({ cloth }) {
  const moves = [turnOver(cloth, 'E'), turnOver(cloth, 'S'), ...plainFolds(extentOf(cloth))];
  return [{ type: 'undo' }, { type: 'flatten' }, ...moves.map(moving)];
}

/** For each set of dishes, every [actions, folds] that shows it, by trying actions in any order. */
function costsByBruteForce(start) {
  const costs = new Map();
  const seen = new Set();
  // Undoing a move of one's own is a detour, so undo and flatten come only before moves.
  const queue = [{ hand: start, actions: 0, mayUndo: true }];
  for (const { hand, actions, mayUndo } of queue) {
    const folds = hand.folds - start.folds;
    const key = `${mayUndo && hand.history.length} ${folds} ${keyOf(hand.cloth)}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const shown = visible(hand.cloth);
    if (!costs.has(shown)) costs.set(shown, []);
    costs.get(shown).push([actions, folds]);
    for (const action of actionsFor(hand)) {
      if (action.type !== 'move' && !mayUndo) continue;
      if (handRefusal(hand, action, start.folds + MOST_FOLDS)) continue;
      const after = handAfter(hand, action, LATER);
      queue.push({ hand: after, actions: actions + 1, mayUndo: action.type === 'undo' });
    }
  }
  return costs;
}

test('there is nothing to do when the cloth fills the order', () => {
  expect(written('E1+ S2+ E1+', 'b3 b4 d1 d2')).toBe('');
});

test('it folds on from a good start', () => {
  expect(written('E1+ S2+', 'b3 b4 d1 d2')).toBe('E1+');
});

test('it undoes one fold too many', () => {
  expect(written('E1+ S2+ E1+ S1+ E1+', 'b3 b4 d1 d2')).toBe('undo undo');
});

test('it turns the cloth over when the order lies underneath', () => {
  expect(written('E2+ S2+', 'c3 c4 d3 d4')).toBe('E2+');
});

test('it flattens when undoing would take longer', () => {
  expect(written('E1+ E1+ E1+ S1+ S1+ S1+', 'a1 a2 b1 b2')).toMatch(/^flatten \S+ \S+$/);
});

test('of two ways that are equally long, it takes the one with fewer folds', () => {
  expect(written('E4+ E2- W1- E1-d4', 'b1 b2 b3 b4')).toBe('undo');
});

test('there is no way with too few folds left, or for an order that cannot be filled', () => {
  expect(written('', 'b2 d4', 4)).toBeNull();
  expect(written('', 'a1 b2')).toBeNull();
});

test('from the flat cloth, the way is as long as par', () => {
  for (const { order, par } of allCards()) {
    const { actions, folds } = wayOn(FRESH_HAND, order, par);
    expect([actions.length, folds]).toEqual([par, par]);
  }
});

test('every way fills its order, by legal actions and with the folds it states', () => {
  const anyCase = fc.tuple(anySteps(8), fc.noBias(fc.constantFrom(...allCards())));
  forAll(anyCase, 500, ([steps, { order }]) => {
    const start = handWith(steps.map(({ move }) => move));
    const way = wayOn(start, order);
    const end = way.actions.reduce((hand, action) => {
      expect(handRefusal(hand, action, Infinity)).toBeNull();
      return handAfter(hand, action, LATER);
    }, start);
    expect(visible(end.cloth)).toBe(order);
    expect(end.folds - start.folds).toBe(way.folds);
  });
});

test.each(['E2+ W1+a1 S3- E2+', 'S1- E1+ S1+ W2- N1+'])(
  'after %s, brute force finds no shorter way within any fold limit',
  (moves) => {
    const hand = handWith(parseMoves(moves));
    const costs = costsByBruteForce(hand);
    for (const { order } of allCards()) {
      const cheapestFirst = (costs.get(order) ?? []).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
      for (let foldsLeft = 0; foldsLeft <= MOST_FOLDS; foldsLeft++) {
        const way = wayOn(hand, order, foldsLeft);
        expect(way && [way.actions.length, way.folds]).toEqual(
          cheapestFirst.find(([, folds]) => folds <= foldsLeft) ?? null,
        );
      }
    }
  },
);
