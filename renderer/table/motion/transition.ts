import {
  type Axis,
  type Cell,
  type Cloth,
  extentOf,
  FLAT,
  stackAt,
  topOf,
} from '../../../engine/cloth/cloth.ts';
import { stepsToFlat } from '../../../engine/cloth/flaps.ts';
import { isSameMove, isTurnOver, type Step, stepOf, turnOver } from '../../../engine/cloth/move.ts';
import { SIDE } from '../../../engine/cloth/tiles.ts';
import type { Spot } from '../layout/camera.ts';
import { clamp, ORIGIN } from '../layout/geometry.ts';

import { pileOf } from './pile.ts';

/** A cloth on its mat. Its place is the mat's cell under its north-west corner. */
export interface Pose {
  readonly cloth: Cloth;
  readonly place: Cell;
}

export const FLAT_POSE: Pose = { cloth: FLAT, place: ORIGIN };

/** A step on a mat, with the cloth's place before and after. */
export interface Transition {
  readonly step: Step;
  readonly from: Cell;
  readonly to: Cell;
}

/** The cloth stays where the step, and any slide, leave it, unless that is off the mat. */
export function transitionOf(step: Step, from: Cell, slide: Cell = ORIGIN): Transition {
  if (isTurnOver(step)) return { step, from, to: from };
  const extent = extentOf(step.after);
  const to = (axis: Axis): number =>
    clamp(from[axis] + step.shift[axis] + slide[axis], 0, SIDE - extent[axis]);
  return { step, from, to: { x: to('x'), y: to('y') } };
}

/** A cloth at rest is drawn as a turn-over at angle 0, so it needs no code of its own. */
export function stillTransition({ cloth, place }: Pose): Transition {
  return transitionOf(stepOf(cloth, turnOver(cloth)), place);
}

export function poseAfter({ step, to }: Transition): Pose {
  return { cloth: step.after, place: to };
}

/** The transitions that open a cloth's creases one after another. */
export function transitionsToFlat({ cloth, place }: Pose): Transition[] {
  const transitions: Transition[] = [];
  for (const step of stepsToFlat(cloth))
    transitions.push(transitionOf(step, transitions.at(-1)?.to ?? place));
  return transitions;
}

export function isSameTransition(a: Transition, b: Transition): boolean {
  return (
    a.step.before === b.step.before &&
    isSameMove(a.step.move, b.step.move) &&
    a.to.x === b.to.x &&
    a.to.y === b.to.y
  );
}

/** The middle of a cell's top tile, on the mat. */
export function topOfCell({ cloth, place }: Pose, cell: Cell): Required<Spot> {
  const z = pileOf(cloth).heights[topOf(stackAt(cloth, cell))];
  return { x: place.x + cell.x + 0.5, y: place.y + cell.y + 0.5, z };
}
