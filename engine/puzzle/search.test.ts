import { describe, expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { extentOf, FLAT, visible } from '../cloth/cloth.ts';
import { stepOf, turnOver } from '../cloth/move.ts';
import { formatMoves } from '../cloth/notation.ts';
import { clothsToCheck, keyOf } from '../cloth/testing/allCloths.ts';
import { randomHand } from '../cloth/testing/randomHand.ts';
import { hasAll } from '../cloth/tiles.ts';
import { Dice, luckOf } from '../dice.ts';
import { allCards, solve } from './orders.ts';
import { shortestFolds, shortestFoldsInSight } from './search.ts';
import { plainFolds, surfaceOf } from './surface.ts';
import { wayOn } from './wayOn.ts';

// The search must give the very moves that a plain one does, which folds whole cloths by the real
// move, breadth first, and knows no surfaces, bounds or memory. Seeded matches depend on which.

const HANDS = IS_FULL_RUN ? 3 : 1;

const orders = allCards().map(({ order }) => order);

const nodes = new Map();

/** One object for each cloth, so that all searches share the work of folding it. */
function nodeOf(cloth) {
  const key = keyOf(cloth);
  if (!nodes.has(key)) nodes.set(key, { cloth, shown: visible(cloth), folds: null, routes: null });
  return nodes.get(key);
}

function foldsOf(node) {
  node.folds ??= plainFolds(extentOf(node.cloth)).map((move) => ({
    move,
    after: nodeOf(stepOf(node.cloth, move).after),
  }));
  return node.folds;
}

/** The first route to each set of dishes that can be shown. */
function plainSearch(start, isAllowed = (_shown) => true) {
  const routes = new Map();
  const reached = new Map([[nodeOf(start), []]]);
  for (const [node, moves] of reached) {
    if (!routes.has(node.shown)) routes.set(node.shown, moves);
    for (const { move, after } of foldsOf(node))
      if (!reached.has(after) && isAllowed(after.shown)) reached.set(after, [...moves, move]);
  }
  return routes;
}

function plainRoutesFrom(cloth) {
  const node = nodeOf(cloth);
  node.routes ??= plainSearch(cloth);
  return node.routes;
}

/** Every start that costs no fold, in the order in which ties are settled. */
function plainStartsOf({ cloth, history }) {
  const earlier = [cloth, ...history.map(({ step }) => step.before).reverse()];
  const starts = earlier.flatMap((start, undos) => {
    const undoing = Array(undos).fill({ type: 'undo' });
    const move = turnOver(start);
    return [
      [start, undoing],
      [stepOf(start, move).after, [...undoing, { type: 'move', move }]],
    ];
  });
  if (history.length > 0) starts.push([FLAT, [{ type: 'flatten' }]]);
  return starts.map(([start, actions]) => ({ routes: plainRoutesFrom(start), actions }));
}

function plainWaysOn(starts, order) {
  return starts
    .filter(({ routes }) => routes.has(order))
    .map(({ routes, actions }) => ({
      actions: [...actions, ...routes.get(order).map((move) => ({ type: 'move', move }))],
      folds: routes.get(order).length,
    }))
    .sort((a, b) => a.actions.length - b.actions.length || a.folds - b.folds);
}

const written = (moves) => (moves ? formatMoves(moves) : null);

describe('a plain search', () => {
  test('finds the same folds, or none, from each surface for every order', () => {
    const oneForEachSurface = new Map(clothsToCheck(25).map((cloth) => [surfaceOf(cloth), cloth]));
    for (const cloth of oneForEachSurface.values()) {
      const routes = plainRoutesFrom(cloth);
      const differs = (order) =>
        written(shortestFolds(cloth, order)) !== written(routes.get(order));
      expect(orders.filter(differs)).toEqual([]);
    }
  });

  test('finds the same folds that keep an order in sight', () => {
    for (const order of orders) {
      const routes = plainSearch(FLAT, (shown) => hasAll(shown, order));
      expect(shortestFoldsInSight(FLAT, order)).toEqual(routes.get(order) ?? null);
    }
  });

  test('gives each card the deck, par and solution that it has when solved alone', () => {
    expect(allCards()).toEqual(orders.map(solve));
  });

  test('lists the orders in the same sequence', () => {
    expect([...plainRoutesFrom(FLAT).keys()].filter((set) => orders.includes(set))).toEqual(orders);
  });

  test.each([1, 2, 3, 5, 8, 13, 60])(
    'finds the same way on after %d moves of any kind',
    (moves) => {
      const dice = new Dice(luckOf(moves));
      for (let hands = 0; hands < HANDS; hands++) {
        const hand = randomHand(dice, moves);
        const starts = plainStartsOf(hand);
        for (const order of orders) {
          const ways = plainWaysOn(starts, order);
          const limits = [0, 1, 2, 3, 4, Infinity];
          expect(limits.map((limit) => wayOn(hand, order, limit))).toEqual(
            limits.map((limit) => ways.find(({ folds }) => folds <= limit) ?? null),
          );
        }
      }
    },
  );
});
