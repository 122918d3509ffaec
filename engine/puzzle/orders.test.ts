import { describe, expect, test } from 'vitest';
import { extentOf, FLAT, visible } from '../cloth/cloth.ts';
import { stepOf } from '../cloth/move.ts';
import { parseOrder, tileNames } from '../cloth/notation.ts';
import { clothsByFolds, keyOf } from '../cloth/testing/allCloths.ts';
import { everyStep } from '../cloth/testing/everyStep.ts';
import { ALL_TILES, hasAll, sizeOf, tileSet } from '../cloth/tiles.ts';
import { allCards, solve } from './orders.ts';
import { plainFolds } from './surface.ts';

// What is expected here comes from whole cloths and the real move, never from the solver's surfaces.
const parOf = new Map();
clothsByFolds().forEach((cloths, folds) => {
  for (const shown of cloths.map(visible)) if (!parOf.has(shown)) parOf.set(shown, folds);
});
const orders = [...parOf.keys()].filter((order) => sizeOf(order) <= 4);

const nameOf = (order) => tileNames(order).join(' ');
const cardsOf = (deck) => allCards().filter((card) => card.deck === deck);

function stepsOf({ solution }) {
  const steps = [];
  for (const move of solution) steps.push(stepOf(steps.at(-1)?.after ?? FLAT, move));
  return steps;
}

const nodes = new Map();

/** One object for each cloth, so that all orders share the work of finding its neighbours. */
function nodeOf(cloth) {
  const key = keyOf(cloth);
  if (!nodes.has(key)) nodes.set(key, { cloth, shown: visible(cloth) });
  return nodes.get(key);
}

/** By any moves at all, and however many. */
function canBeFilledInSight(order) {
  const reached = new Set([nodeOf(FLAT)]);
  for (const node of reached) {
    if (node.shown === order) return true;
    node.next ??= everyStep(node.cloth).map(({ after }) => nodeOf(after));
    for (const next of node.next) if (hasAll(next.shown, order)) reached.add(next);
  }
  return false;
}

describe('a search of all cloths', () => {
  test('fills 16, 102, 80 and 232 orders of one to four dishes', () => {
    const countOf = (size) => orders.filter((order) => sizeOf(order) === size).length;
    expect([1, 2, 3, 4].map(countOf)).toEqual([16, 102, 80, 232]);
  });

  test('finds pars from 2 to 5', () => {
    const countOf = (par) => orders.filter((order) => parOf.get(order) === par).length;
    expect([0, 1, 2, 3, 4, 5, 6].map(countOf)).toEqual([0, 0, 12, 108, 302, 8, 0]);
  });

  test('needs five folds for the eight pairs that lie two apart on a diagonal', () => {
    const hardest = orders.filter((order) => parOf.get(order) === 5).map(nameOf);
    expect(hardest.sort().join(', ')).toBe(
      'a1 c3, a2 c4, a3 c1, a4 c2, b1 d3, b2 d4, b3 d1, b4 d2',
    );
  });

  test('never fills a1 b2', () => {
    expect(parOf.has(parseOrder('a1 b2'))).toBe(false);
  });
});

describe('the catalogue', () => {
  test('holds each of the 430 orders once, at its true par, lowest first', () => {
    const pars = allCards().map(({ par }) => par);
    expect(pars).toHaveLength(430);
    expect(pars).toEqual(pars.toSorted());
    expect(new Map(allCards().map(({ order, par }) => [order, par]))).toEqual(
      new Map(orders.map((order) => [order, parOf.get(order)])),
    );
  });

  test('fills every order at par, with folds that the gesture can make', () => {
    for (const card of allCards()) {
      const steps = stepsOf(card);
      expect(nameOf(visible(steps.at(-1).after))).toBe(nameOf(card.order));
      expect(steps).toHaveLength(card.par);
      for (const { before, move } of steps)
        expect(plainFolds(extentOf(before))).toContainEqual(move);
    }
  });

  test('has 131 basic orders, whose solutions keep every dish in sight', () => {
    const hidesADish = (card) =>
      stepsOf(card).some(({ after }) => !hasAll(visible(after), card.order));
    expect(cardsOf('basic')).toHaveLength(131);
    expect(cardsOf('basic').filter(hidesADish)).toEqual([]);
  });

  test('has 299 advanced orders, which no moves fill without hiding a dish', () => {
    expect(cardsOf('advanced')).toHaveLength(299);
    expect(cardsOf('advanced').filter(({ order }) => canBeFilledInSight(order))).toEqual([]);
    expect(canBeFilledInSight(parseOrder('b1 b2 d1 d2'))).toBe(true);
  });
});

describe('solve', () => {
  test('agrees with the catalogue', () => {
    for (const card of allCards()) expect(solve(card.order)).toEqual(card);
  });

  test('also fills the larger visible sets at par', () => {
    for (const [order, par] of parOf) {
      const card = solve(order);
      expect([card.par, card.solution.length]).toEqual([par, par]);
      expect(visible(stepsOf(card).at(-1)?.after ?? FLAT)).toBe(order);
    }
  });

  test('finds no card for any other set of up to four dishes', () => {
    const sets = new Set(ALL_TILES.map((tile) => tileSet([tile])));
    for (const set of sets) {
      if (sizeOf(set) < 4) for (const tile of ALL_TILES) sets.add(set | tileSet([tile]));
    }
    const impossible = [...sets].filter((set) => !parOf.has(set));
    expect(impossible).toHaveLength(2516 - 430);
    expect(impossible.filter((order) => solve(order) !== null).map(nameOf)).toEqual([]);
  });
});
