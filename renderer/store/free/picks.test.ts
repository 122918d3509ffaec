import { expect, test } from 'vitest';
import { extentOf, FLAT, visible } from '../../../engine/cloth/cloth.ts';
import { stepOf } from '../../../engine/cloth/move.ts';
import { clothsByFolds } from '../../../engine/cloth/testing/allCloths.ts';
import { NO_TILES } from '../../../engine/cloth/tiles.ts';
import { wayToShow } from '../../../engine/puzzle/hints.ts';
import { foldsOn } from '../practice/reach.ts';
import { pick, usePicks } from './picks.ts';

/** For each set of dishes that some cloth shows. It owes nothing to the picker's search. */
const fewestFolds = new Map();
clothsByFolds().forEach((cloths, folds) => {
  for (const set of cloths.map(visible)) if (!fewestFolds.has(set)) fewestFolds.set(set, folds);
});

function cardFor(set) {
  pick(set);
  return usePicks.getState().card;
}

test('each of the 631 sets that a cloth can show gets its par, and other sets get none', () => {
  const others = Array.from({ length: 1500 }, (_, index) => 43 * index);
  const sets = [NO_TILES, ...fewestFolds.keys(), ...others];
  expect(fewestFolds.size).toBe(631);
  expect(sets.filter((set) => cardFor(set)?.par !== fewestFolds.get(set))).toEqual([]);
});

test.each(['touch', 'keyboard', 'mouse'])(
  'every set is shown at par with what %s folds',
  (kind) => {
    const mayFold = foldsOn(kind);
    const isShownAtPar = ([set, par]) => {
      const way = wayToShow(cardFor(set), [], mayFold);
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
