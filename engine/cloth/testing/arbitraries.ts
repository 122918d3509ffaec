import fc from 'fast-check';
import { type Cloth, FLAT } from '../cloth.ts';
import { faultOf, type Step, stepOf } from '../move.ts';
import { ALL_TILES } from '../tiles.ts';
import { swingsOf } from './everyStep.ts';

const anyChoice = fc.record({
  swing: fc.noBias(fc.nat()),
  tile: fc.option(fc.constantFrom(...ALL_TILES), { freq: 2 }),
});

/** Legal steps from the flat cloth: folds, single flaps, openings and turning over. */
export function anySteps(maxLength = 14): fc.Arbitrary<Step[]> {
  return fc.array(anyChoice, { maxLength, size: 'max' }).map((choices) => {
    const steps: Step[] = [];
    for (const { swing, tile } of choices) {
      const cloth = clothAfter(steps);
      const swings = swingsOf(cloth);
      const bare = swings[swing % swings.length];
      const named = tile === null ? bare : { ...bare, tile };
      steps.push(stepOf(cloth, faultOf(cloth, named) ? bare : named));
    }
    return steps;
  });
}

export const anyCloth: fc.Arbitrary<Cloth> = anySteps().map(clothAfter);

export function clothAfter(steps: readonly Step[]): Cloth {
  return steps.at(-1)?.after ?? FLAT;
}

/** Checks a property on the same values in every run. */
export function forAll<T>(values: fc.Arbitrary<T>, numRuns: number, check: (value: T) => void) {
  fc.assert(
    fc.property(values, (value) => void check(value)),
    { seed: 2016, numRuns },
  );
}
