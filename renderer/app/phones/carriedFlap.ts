// A flap in a phone's hand, on its way to the big screen.

import { type Cloth, extentOf } from '../../../engine/cloth/cloth.ts';
import {
  AXIS_OF,
  faultOf,
  isSameMove,
  type Move,
  SIGN_OF,
  type Step,
  stepOf,
} from '../../../engine/cloth/move.ts';
import { SIDE } from '../../../engine/cloth/tiles.ts';
import type { CarriedFlap } from '../../platform/shell.ts';
import { clamp } from '../../table/layout/geometry.ts';
import type { Preview } from '../../table/motion/clothAnimation.ts';

export function carriedFlapOf(preview: Preview): CarriedFlap {
  const { step, slide, angle, grip, lean = 0, strain = 0, second, commits } = preview;
  const bounded = (turn: number): number => clamp(turn, 0, Math.PI);
  return {
    move: step.move,
    slide: slide as CarriedFlap['slide'],
    angle: bounded(angle),
    grip: clamp(grip, 0, SIDE),
    lean,
    strain,
    second: second ? { move: second.step.move, angle: bounded(second.angle) } : null,
    commits,
  };
}

/** Null for a flap that this cloth does not have. `shown` is the preview before. */
export function previewOf(flap: CarriedFlap, cloth: Cloth, shown: Preview | null): Preview | null {
  const { move, second, ...carry } = flap;
  if (faultOf(cloth, move)) return null;
  // The animation knows a flap that is still held by its step.
  const stepFor = (wanted: Move): Step =>
    [shown?.step, shown?.second?.step].find(
      (step) => step?.before === cloth && isSameMove(step.move, wanted),
    ) ?? stepOf(cloth, wanted);
  const hasSecond = second && !faultOf(cloth, second.move) && isSweep(cloth, move, second.move);
  return {
    ...carry,
    step: stepFor(move),
    second: hasSecond ? { step: stepFor(second.move), angle: second.angle } : null,
    speed: 0,
  };
}

/** Two creases bend at once only for an edge strip and the half that it belongs to. */
function isSweep(cloth: Cloth, a: Move, b: Move): boolean {
  const strip = SIGN_OF[a.toward] > 0 ? 1 : SIDE - 1;
  return (
    extentOf(cloth)[AXIS_OF[a.toward]] === SIDE &&
    a.toward === b.toward &&
    a.over === b.over &&
    [strip, SIDE / 2].every((line) => line === a.line || line === b.line)
  );
}
