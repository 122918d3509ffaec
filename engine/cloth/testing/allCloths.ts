import { IS_FULL_RUN } from '../../../scripts/lib/fullTests.ts';
import { Dice, luckOf } from '../../dice.ts';
import { type Cloth, extentOf, FLAT } from '../cloth.ts';
import { AXIS_OF, DIRECTIONS, type Move, stepOf, turnOver } from '../move.ts';

let layers: Cloth[][] | undefined;
let cloths: Cloth[] | undefined;

/** Every cloth there is, each of the four mirror images apart, fewest folds first. */
export function allCloths(): Cloth[] {
  cloths ??= clothsByFolds().flat();
  return cloths;
}

/** Every cloth, indexed by the fewest folds of all layers that make the cloth. */
export function clothsByFolds(): Cloth[][] {
  layers ??= searchByFolds();
  return layers;
}

/**
 * Every cloth in the full run. Otherwise a seeded sample, with this many for each number of folds.
 */
export function clothsToCheck(sampleSize: number): Cloth[] {
  if (IS_FULL_RUN) return allCloths();
  const dice = new Dice(luckOf(sampleSize));
  return clothsByFolds().flatMap((layer) => dice.shuffle(layer).slice(0, sampleSize));
}

function searchByFolds(): Cloth[][] {
  const found = [mirrorImagesOf(FLAT)];
  const seen = new Set(found[0].map(keyOf));
  for (const layer of found) {
    const next: Cloth[] = [];
    for (const cloth of layer) {
      for (const move of foldsOfAllLayers(cloth)) {
        const { after } = stepOf(cloth, move);
        const key = keyOf(after);
        if (seen.has(key)) continue;
        seen.add(key);
        next.push(after);
      }
    }
    if (next.length > 0) found.push(next);
  }
  return found;
}

/** The cloth, and what turning it over makes of it. */
export function mirrorImagesOf(cloth: Cloth): Cloth[] {
  return [cloth, stepOf(cloth, turnOver(cloth, 'E')).after].flatMap((image) => [
    image,
    stepOf(image, turnOver(image, 'S')).after,
  ]);
}

/** The folds of either side of every inner line, over and under. */
export function foldsOfAllLayers(cloth: Cloth): Move[] {
  const moves: Move[] = [];
  for (const toward of DIRECTIONS) {
    for (let line = 1; line < extentOf(cloth)[AXIS_OF[toward]]; line++) {
      moves.push({ toward, line, over: true }, { toward, line, over: false });
    }
  }
  return moves;
}

const END_OF_STACK = 0xff;

/** A key that is equal for cloths that lie alike, and for no others. */
export function keyOf({ stacks, mirrored }: Cloth): string {
  const codes = [mirrored.x, mirrored.y, stacks.length];
  for (const row of stacks) for (const stack of row) codes.push(...stack, END_OF_STACK);
  return String.fromCharCode(...codes);
}
