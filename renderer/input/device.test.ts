import { expect, test } from 'vitest';
import { extentOf, FLAT, visible } from '../../engine/cloth/cloth.ts';
import { stepOf } from '../../engine/cloth/move.ts';
import { clothsByFolds } from '../../engine/cloth/testing/allCloths.ts';
import { wayToShow } from '../../engine/puzzle/hints.ts';
import { solve } from '../../engine/puzzle/orders.ts';
import { foldsOn } from './device.ts';

/** For each set of dishes that some cloth shows. It owes nothing to the picker's search. */
const fewestFolds = new Map();
clothsByFolds().forEach((cloths, folds) => {
  for (const set of cloths.map(visible)) if (!fewestFolds.has(set)) fewestFolds.set(set, folds);
});

test('each of the 631 sets that a cloth can show gets its par, and other sets get none', () => {
  const others = Array.from({ length: 1500 }, (_, index) => 43 * index);
  const sets = [...fewestFolds.keys(), ...others];
  expect(fewestFolds.size).toBe(631);
  expect(sets.filter((set) => solve(set)?.par !== fewestFolds.get(set))).toEqual([]);
});

test.each(['touch', 'keyboard', 'mouse'])(
  'every set is shown at par with what %s folds',
  (kind) => {
    const mayFold = foldsOn(kind);
    const isShownAtPar = ([set, par]) => {
      const way = wayToShow(solve(set), [], mayFold);
      let cloth = FLAT;
      for (const move of way) {
        if (!mayFold(move, extentOf(cloth))) return false;
        cloth = stepOf(cloth, move).after;
      }
      return visible(cloth) === set && way.length === par;
    };
    expect([...fewestFolds].filter((entry) => !isShownAtPar(entry))).toEqual([]);
  },
);
