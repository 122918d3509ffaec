import { expect, test, vi } from 'vitest';
import { extentOf, grid } from '../../engine/cloth/cloth.ts';
import { DIRECTIONS } from '../../engine/cloth/move.ts';
import { allCards } from '../../engine/puzzle/orders.ts';
import { surfaceOf } from '../../engine/puzzle/surface.ts';
import { ButtonFolder } from './buttons.ts';
import { press } from './testing/drags.ts';
import { Tabletop } from './testing/tabletop.ts';
import { TestCloth } from './testing/testCloth.ts';

/**
 * Tries every input on every cloth that it leads to, breadth first, until all orders are filled.
 * Gives the fewest folds for each visible set.
 */
function fewestFoldsBy(inputsFor) {
  const fewest = new Map();
  const seen = new Set();
  const queue = [[]];
  for (const inputs of queue) {
    if (allCards().every(({ order }) => fewest.has(order))) break;
    const controller = new TestCloth();
    for (const input of inputs) input(controller);
    const { cloth, folds } = controller.hand;

    for (const input of inputsFor(cloth)) {
      input(controller);
      if (controller.hand.cloth === cloth) continue;
      const surface = surfaceOf(controller.hand.cloth);
      if (controller.hand.folds > folds && !seen.has(surface)) {
        seen.add(surface);
        queue.push([...inputs, input]);
        if (!fewest.has(surface.visible)) fewest.set(surface.visible, controller.hand.folds);
      }
      controller.act({ type: 'undo' });
    }
  }
  return fewest;
}

function expectEveryOrderAtPar(fewest) {
  const cards = allCards();
  expect(cards).toHaveLength(430);
  expect(cards.map(({ order }) => fewest.get(order))).toEqual(cards.map(({ par }) => par));
}

const OFFSETS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

test('drags with one button fill all 430 orders at par', () => {
  const drags = (cloth) =>
    grid(extentOf(cloth), ({ x, y }) =>
      OFFSETS.map((offset) => (cloth) => press(cloth, [x, y]).release(offset)),
    ).flat(2);
  expectEveryOrderAtPar(fewestFoldsBy(drags));
});

test('single clicks with one button fill all 430 orders at par', () => {
  Tabletop.stubPage(vi);
  // The first row and the first column meet every crease.
  const clicks = (cloth) =>
    grid(extentOf(cloth), ({ x, y }) =>
      OFFSETS.filter(([east]) => (east ? y : x) === 0).map(([east, south]) => (cloth) => {
        const table = new Tabletop(cloth).click([x, y]).click([x + east, y + south]);
        table.router.cancelFolds();
      }),
    ).flat(2);
  expectEveryOrderAtPar(fewestFoldsBy(clicks));
});

test('Over, Under and Half fill all 430 orders at par', () => {
  const chords = ['over', 'under', 'half'].flatMap((kind) =>
    DIRECTIONS.map((toward) => (cloth) => {
      const folder = new ButtonFolder(() => cloth);
      folder.press(kind, 0);
      folder.press(toward, 0);
    }),
  );
  expectEveryOrderAtPar(fewestFoldsBy(() => chords));
});
