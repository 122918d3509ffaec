import { describe, expect, test } from 'vitest';
import { flatCloth, hingesOf, visible } from './cloth.ts';
import { stepOf } from './move.ts';
import { allCloths, clothsByFolds, keyOf, mirrorImagesOf } from './testing/allCloths.ts';
import { anyCloth, forAll } from './testing/arbitraries.ts';
import { everyMove, everyStep } from './testing/everyStep.ts';
import { flawOf } from './testing/noCrossing.ts';
import { STAMP_FOLDINGS } from './testing/stamps.ts';

const isOneCell = (cloth) => cloth.stacks.flat().length === 1;

/** Picks one of four mirror images: the one whose first tile lies as on the flat cloth. */
const isUpright = ({ mirrored }) => ((mirrored.x | mirrored.y) & 1) === 0;

function countSetsOfStacks(cloths) {
  const written = ({ stacks }) => stacks.flat().map(String).sort().join('/');
  return new Set(cloths.map(written)).size;
}

describe('the 4×4 cloth', () => {
  test('can lie in 90,612 ways', () => {
    expect(allCloths()).toHaveLength(90_612);
  });

  test('makes 22,653 different sets of stacks', () => {
    expect(countSetsOfStacks(allCloths())).toBe(22_653);
  });

  test('needs up to six folds for them', () => {
    expect(clothsByFolds().map(countSetsOfStacks)).toEqual([1, 12, 104, 648, 2816, 7904, 11_168]);
  });

  test('is one cell large in 12,960 of them', () => {
    expect(countSetsOfStacks(allCloths().filter(isOneCell))).toBe(12_960);
  });

  test('shows 631 different sets of dishes', () => {
    expect(new Set(allCloths().map(visible)).size).toBe(631);
  });

  test('never passes through itself', () => {
    expect(allCloths().filter((cloth) => flawOf(cloth) !== null)).toEqual([]);
  });
});

describe('moves that leave layers behind', () => {
  test('do to a mirror image what they do to the cloth, so one image of four is enough', () => {
    const uprightResults = (cloth) =>
      new Set(everyStep(cloth).map(({ after }) => keyOf(mirrorImagesOf(after).find(isUpright))));
    forAll(anyCloth, 100, (cloth) => {
      const [first, ...others] = mirrorImagesOf(cloth).map(uprightResults);
      expect(others).toEqual([first, first, first]);
    });
  });

  test('reach no new cloth, spare no fold, and can open every folded cloth', () => {
    const fewestFolds = new Map(
      clothsByFolds().flatMap((cloths, folds) => cloths.map((cloth) => [keyOf(cloth), folds])),
    );
    const upright = allCloths().filter(isUpright);
    const found = { newCloths: 0, shortCuts: 0, stuckCloths: 0 };
    for (const cloth of upright) {
      const spent = fewestFolds.get(keyOf(cloth));
      const steps = everyStep(cloth);
      for (const { after, closes } of steps) {
        const needed = fewestFolds.get(keyOf(after));
        if (needed === undefined) found.newCloths++;
        if (spent + (closes ? 1 : 0) < needed) found.shortCuts++;
      }
      const opensFreely = steps.some(({ opens, closes }) => opens && !closes);
      if (!opensFreely && hingesOf(cloth).some(({ bent }) => bent)) found.stuckCloths++;
    }
    expect(upright).toHaveLength(22_653);
    expect(found).toEqual({ newCloths: 0, shortCuts: 0, stuckCloths: 0 });
  });

  test.each(STAMP_FOLDINGS)('fold a strip of $n into $count different piles', ({ n, count }) => {
    const strip = flatCloth({ x: n, y: 1 });
    const reached = new Map([[keyOf(strip), strip]]);
    for (const cloth of reached.values()) {
      for (const move of everyMove(cloth).filter(({ toward }) => 'EW'.includes(toward))) {
        const { after } = stepOf(cloth, move);
        if (!reached.has(keyOf(after))) reached.set(keyOf(after), after);
      }
    }
    const cloths = [...reached.values()];
    expect(countSetsOfStacks(cloths.filter(isOneCell))).toBe(count);
    expect(cloths.filter((cloth) => flawOf(cloth) !== null)).toEqual([]);
  });
});
