import {
  type Axis,
  type Cell,
  type Cloth,
  extentOf,
  FLAT,
  stackAt,
  topOf,
} from '../../engine/cloth/cloth.ts';
import { stepsToFlat } from '../../engine/cloth/flaps.ts';
import { isSameMove, isTurnOver, type Step, stepOf, turnOver } from '../../engine/cloth/move.ts';
import { SIDE } from '../../engine/cloth/tiles.ts';
import { clamp, ORIGIN, type Point } from '../layout/geometry.ts';
import { seenAt } from '../layout/view.ts';
import { pileOf } from './pile.ts';

/** A cloth on its mat. Its place is the mat's cell under its north-west corner. */
export interface Pose {
  readonly cloth: Cloth;
  readonly place: Cell;
}

export const FLAT_POSE: Pose = { cloth: FLAT, place: ORIGIN };

/** A step on a mat, with the cloth's place before and after. */
export interface Swing {
  readonly step: Step;
  readonly from: Cell;
  readonly to: Cell;
}

/** The cloth stays where the step, and any slide, leave it, unless that is off the mat. */
export function swingOf(step: Step, from: Cell, slide: Cell = ORIGIN): Swing {
  if (isTurnOver(step)) return { step, from, to: from };
  const extent = extentOf(step.after);
  const to = (axis: Axis): number =>
    clamp(from[axis] + step.shift[axis] + slide[axis], 0, SIDE - extent[axis]);
  return { step, from, to: { x: to('x'), y: to('y') } };
}

/** A cloth at rest is drawn as a turn-over at angle 0, so it needs no code of its own. */
export function stillSwing({ cloth, place }: Pose): Swing {
  return swingOf(stepOf(cloth, turnOver(cloth)), place);
}

export function poseAfter({ step, to }: Swing): Pose {
  return { cloth: step.after, place: to };
}

/** The transitions that open a cloth's creases one after another. */
export function swingsToFlat({ cloth, place }: Pose): Swing[] {
  const swings: Swing[] = [];
  for (const step of stepsToFlat(cloth)) swings.push(swingOf(step, swings.at(-1)?.to ?? place));
  return swings;
}

export function isSameSwing(a: Swing, b: Swing): boolean {
  return (
    a.step.before === b.step.before &&
    isSameMove(a.step.move, b.step.move) &&
    a.to.x === b.to.x &&
    a.to.y === b.to.y
  );
}

/** Where the middle of a cell's top tile is seen on the mat, in tiles. */
export function seenCentre({ cloth, place }: Pose, cell: Cell): Point {
  const height = pileOf(cloth).heights[topOf(stackAt(cloth, cell))];
  return seenAt({ x: place.x + cell.x + 0.5, y: place.y + cell.y + 0.5 }, height);
}
