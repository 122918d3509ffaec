import { type Cloth, topOf } from '../../engine/cloth/cloth.ts';
import { FLOOR } from '../layout/view.ts';
import { levelsOf } from './panels.ts';
import { remembered } from './remembered.ts';

// Few layers lie loosely, so that each can be seen; many are pressed together. All in tiles.
const LOOSEST = 0.085;
const TALLEST = 0.36;
/** With a greater step from one visible tile to another, a stack would hide the dish behind it. */
const STEEPEST = 0.19;

/** How a cloth's layers lie at rest. The lists are by tile. */
export interface Pile {
  readonly heights: readonly number[];
  /** The height from one layer to the next. */
  readonly spacing: number;
  /** How many tiles lie on top of each tile. */
  readonly burials: readonly number[];
  /** How many share its cell, itself included. */
  readonly crowds: readonly number[];
}

export const pileOf: (cloth: Cloth) => Pile = remembered((cloth) => {
  const levels = levelsOf(cloth);
  const stacks = cloth.stacks.flat();
  const top = Math.max(...levels);
  const step = top - Math.min(...stacks.map((stack) => levels[topOf(stack)]));
  const spacing = Math.min(LOOSEST, TALLEST / (top + 3), STEEPEST / step);

  const burials: number[] = [];
  const crowds: number[] = [];
  for (const stack of stacks) {
    for (const [index, tile] of stack.entries()) {
      burials[tile] = stack.length - 1 - index;
      crowds[tile] = stack.length;
    }
  }
  return { heights: levels.map((level) => FLOOR + spacing * level), spacing, burials, crowds };
});
