import { expect, test } from 'vitest';
import { FLAT, visible } from '../../engine/cloth/cloth.ts';
import { parseMove } from '../../engine/cloth/notation.ts';
import { oneButtonWays } from '../../engine/puzzle/oneButton.ts';
import { allCards } from '../../engine/puzzle/orders.ts';
import { FLAT_POSE } from '../table/motion/transition.ts';
import { strokeFor } from './stroke.ts';
import { press } from './testing/drags.ts';
import { TestCloth } from './testing/testCloth.ts';

test('following the strokes, planned anew after each, fills all 430 orders at par', () => {
  const played = allCards().map(({ order }) => {
    const cloth = new TestCloth();
    while (visible(cloth.hand.cloth) !== order) {
      const { pose } = cloth.animation;
      const { from, to } = strokeFor(pose, oneButtonWays(pose.cloth, order).at(-1)[0]);
      const cell = [Math.floor(from.x) - pose.place.x, Math.floor(from.y) - pose.place.y];
      press(cloth, cell).release([to.x - from.x, to.y - from.y]);
    }
    return cloth.hand.folds;
  });
  expect(played).toEqual(allCards().map(({ par }) => par));
});

test('no stroke folds a half under', () => {
  expect(strokeFor(FLAT_POSE, parseMove('E2-'))).toBeNull();
  expect(strokeFor(FLAT_POSE, parseMove('E2+'))).not.toBeNull();
});

test('the flat cloth has no way to an order that cannot be filled', () => {
  expect(oneButtonWays(FLAT, 0b10_0001)).toEqual([]);
});
