import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A random generator's state as plain data, fit to keep inside an immutable value. */
export type Luck = readonly number[];

/** Different streams of one seed never overlap. */
export function luckOf(seed: number, stream = 0): Luck {
  const generator = xoroshiro128plus(seed);
  // Stream 0 jumps too: without a jump, close seeds begin with close numbers.
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return generator.getState();
}

/** A random generator that starts from a copy of a state. Read `luck` to save its new state. */
export class Dice {
  private readonly generator: RandomGenerator;

  constructor(luck: Luck) {
    this.generator = xoroshiro128plusFromState(luck);
  }

  get luck(): Luck {
    return this.generator.getState();
  }

  between(least: number, most: number): number {
    return least + (most - least) * uniformFloat32(this.generator);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[uniformInt(this.generator, 0, items.length - 1)];
  }

  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = uniformInt(this.generator, 0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
    }
    return shuffled;
  }
}
