import { across } from '../../engine/cloth/cloth.ts';
import type { Step } from '../../engine/cloth/move.ts';
import { AXIS_OF, SIGN_OF } from '../../engine/cloth/move.ts';
import type { Ray } from '../table/layout/camera.ts';
import { clamp, mix, smoothed } from '../table/layout/geometry.ts';
import type { Carry } from '../table/motion/flapMotion.ts';
import { MOST_LEAN } from '../table/motion/motionState.ts';
import { topOfCell } from '../table/motion/transition.ts';
import type { Grip, Reading } from './gesture.ts';

// Works out how a flap must stand for the point that is pinched to be seen under the pointer.

/** A flap in the hand stops short of landing, which leaves the landing to say "done". */
const HELD_ANGLE = 0.9 * Math.PI;
/** A pinch nearer to its crease than this, in tiles, would throw the flap over at a touch. */
const SHORTEST_REACH = 0.4;
/**
 * A flap that is pulled toward the eye must rise a long way before it is seen to move at all. It
 * catches up with the pointer over this many tiles.
 */
const CATCHING_UP = 0.3;
/** A pull begins to strain when it goes this far aside for each tile forward. */
const STRAIN_FROM = 0.55;
/** On the very diagonal a flap keeps this share of its angle, so that neither crease is favoured. */
const STRAINED_ANGLE = 0.45;

/** `ray` is the pointer's, and the reading has a step. */
export function carryOf(grip: Grip, reading: Reading, step: Step, ray: Ray): Carry {
  const { pose, cell, start, pointer } = grip;
  const { toward, sweep, distance, aside } = reading;
  const axis = AXIS_OF[toward];
  const sideways = across(axis);
  const strain = smoothed(
    clamp((Math.abs(aside) / distance - STRAIN_FROM) / (1 - STRAIN_FROM), 0, 1),
  );
  const eased = mix(1, STRAINED_ANGLE, strain);
  const held = { grip: start[sideways] - pose.place[sideways], strain };

  // A side that slides is not lifted. It goes one tile while the far strip rolls.
  if (step.move.toward !== toward)
    return { ...held, angle: eased * angleToCarry(0.5, distance, 0) };

  // A flap that goes under is out of sight, so its height does not count.
  const raised = grip.over ? ray(topOfCell(pose, cell).z + 1) : pointer;
  const slope = SIGN_OF[toward] * (raised[axis] - pointer[axis]);
  const crease = pose.place[axis] + (sweep?.strip ?? step).move.line;
  const reach = Math.max(Math.abs(start[axis] - crease), SHORTEST_REACH);
  const turn = angleToCarry(reach, distance, slope);
  const lean = grip.over
    ? clamp(aside / reach + raised[sideways] - pointer[sideways], -MOST_LEAN, MOST_LEAN)
    : 0;
  if (!sweep) return { ...held, lean, angle: eased * turn };

  // Beyond its neighbour the strip stays turned as it is, and rides on the next tile as that rises.
  const beyond = distance - reach * (1 - Math.cos(turn) - slope * Math.sin(turn));
  const halfAngle = turn < steepestFor(slope) ? 0 : angleToCarry(1, beyond, slope);
  const strip = { step: sweep.strip, angle: eased * (turn - halfAngle) };
  const half = { step: sweep.half, angle: eased * halfAngle };
  const [first, second] = step === sweep.half ? [half, strip] : [strip, half];
  return { ...held, lean, angle: first.angle, second };
}

/**
 * The angle at which a point, `reach` from its crease, is seen to have gone `distance`. To be seen in
 * the same place, a point must lie `slope` further on for each tile of its height.
 */
function angleToCarry(reach: number, distance: number, slope: number): number {
  const cosine = (1 - distance / reach) / Math.hypot(1, slope);
  const angle = Math.atan(slope) + Math.acos(clamp(cosine, -1, 1));
  return clamp(angle * Math.min(1, distance / CATCHING_UP), 0, steepestFor(slope));
}

/** Past this angle, a flap that is turned away from the eye would be seen to come back. */
function steepestFor(slope: number): number {
  return Math.min(HELD_ANGLE, Math.PI + Math.atan(slope));
}
