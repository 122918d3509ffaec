import { AXES, along, type Cell, type Cloth, extentOf, stackAt } from './cloth.ts';
import {
  AXIS_OF,
  DIRECTIONS,
  edgeLine,
  type Move,
  OPPOSITE,
  SIGN_OF,
  type Step,
  stepOf,
  turnOver,
} from './move.ts';
import { has, NO_TILES, sizeOf } from './tiles.ts';

/**
 * The different flaps that can be lifted from one cell by this move, thinnest first.
 * The last carries the cell's whole stack.
 */
export function flapsFrom(cloth: Cloth, cell: Cell, swing: Move): Step[] {
  const stack = stackAt(cloth, cell);
  const steps: Step[] = [];
  for (const tile of swing.over ? stack.toReversed() : stack) {
    const thickest = steps.at(-1);
    if (thickest && has(thickest.flap, tile)) continue;
    steps.push(stepOf(cloth, { ...swing, tile }));
  }
  return steps;
}

/** Every move that only opens hinges. */
export function openingsOf(cloth: Cloth): Step[] {
  return DIRECTIONS.flatMap((toward) => {
    const axis = AXIS_OF[toward];
    const lines = Array.from({ length: extentOf(cloth)[axis] + 1 }, (_, line) => line);
    return lines
      .filter((line) => line !== edgeLine(cloth, OPPOSITE[toward]))
      .flatMap((line) => {
        // Every flap reaches from side to side along its line, so one cell there finds them all.
        const cell = along({ x: 0, y: 0 }, axis, SIGN_OF[toward] > 0 ? line - 1 : line);
        return [true, false].flatMap((over) => flapsFrom(cloth, cell, { toward, line, over }));
      });
  }).filter((step) => step.opens && !step.closes);
}

/** Free moves that lead from any cloth back to the flat one, north at the top. */
export function stepsToFlat(cloth: Cloth): Step[] {
  const next = nextStepToFlat(cloth);
  return next ? [next, ...stepsToFlat(next.after)] : [];
}

function nextStepToFlat(cloth: Cloth): Step | undefined {
  // Either side of a crease can be the one to swing. Moving the mirrored side saves a turn-over.
  const mirroredAfter = ({ after }: Step): number =>
    sizeOf(after.mirrored.x) + sizeOf(after.mirrored.y);
  const [opening] = openingsOf(cloth).sort((a, b) => mirroredAfter(a) - mirroredAfter(b));
  if (opening) return opening;

  const mirroredAxis = AXES.find((axis) => cloth.mirrored[axis] !== NO_TILES);
  return mirroredAxis && stepOf(cloth, turnOver(cloth, mirroredAxis === 'x' ? 'E' : 'S'));
}
