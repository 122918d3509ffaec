import { describe, expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { FLAT } from './cloth.ts';
import { flapsFrom, openingsOf, stepsToFlat } from './flaps.ts';
import { isTurnOver, stepOf } from './move.ts';
import { parseCloth, parseMove, tileNames } from './notation.ts';
import { keyOf } from './testing/allCloths.ts';
import { anyCloth, forAll } from './testing/arbitraries.ts';
import { everyMove, everyStep } from './testing/everyStep.ts';

const effectsOf = (steps) =>
  new Set(steps.map(({ move, flap }) => `${move.toward} ${move.line} ${move.over} ${flap}`));
const stepsByEveryMove = (cloth) => everyMove(cloth).map((move) => stepOf(cloth, move));

describe('the flaps of a cell', () => {
  const firstRowTiles = (moves, x, swing) =>
    flapsFrom(parseCloth(moves), { x, y: 0 }, parseMove(swing)).map(({ flap }) =>
      tileNames(flap)
        .filter((name) => name.endsWith('1'))
        .join(' '),
    );

  test('come thinnest first, from the top for a swing over and the bottom for one under', () => {
    expect(firstRowTiles('E2+', 1, 'W1+')).toEqual(['a1', 'a1 d1']);
    expect(firstRowTiles('E2+', 1, 'W1-')).toEqual(['d1', 'a1 d1']);
  });

  test('are one where a crease holds the layers together', () => {
    expect(firstRowTiles('E2+', 0, 'E1+')).toEqual(['b1 c1']);
  });

  test('beside the line are all the flaps that any move can lift, each once', () => {
    forAll(anyCloth, 200, (cloth) => {
      const expected = effectsOf(stepsByEveryMove(cloth));
      expect(effectsOf(everyStep(cloth))).toEqual(expected);
      expect(everyStep(cloth)).toHaveLength(expected.size);
    });
  });
});

test('the openings are exactly the moves that flatten a hinge and bend none', () => {
  forAll(anyCloth, 200, (cloth) => {
    const expected = stepsByEveryMove(cloth).filter(({ opens, closes }) => opens && !closes);
    expect(effectsOf(openingsOf(cloth))).toEqual(effectsOf(expected));
  });
});

describe('the way back to the flat cloth', () => {
  test('is empty for the flat cloth', () => {
    expect(stepsToFlat(FLAT)).toEqual([]);
  });

  test('turns a cloth that is flat but mirrored both ways over twice', () => {
    expect(stepsToFlat(parseCloth('E4+ S4+')).map(isTurnOver)).toEqual([true, true]);
  });

  test.each(['E1+', 'W3-', 'S3+', 'N2-'])('takes %s back in one step', (move) => {
    expect(stepsToFlat(parseCloth(move))).toHaveLength(1);
  });

  test('is a chain of free moves that ends exactly at the flat cloth', () => {
    forAll(anyCloth, IS_FULL_RUN ? 1000 : 250, (start) => {
      let cloth = start;
      for (const { before, move, after } of stepsToFlat(start)) {
        const step = stepOf(cloth, move);
        expect([before, after].map(keyOf)).toEqual([cloth, step.after].map(keyOf));
        expect(step.closes).toBe(false);
        cloth = step.after;
      }
      expect(cloth).toEqual(FLAT);
    });
  });
});
