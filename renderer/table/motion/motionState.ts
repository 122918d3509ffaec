import { mix, type Point } from '../layout/geometry.ts';
import { type Pose, stillTransition, type Transition } from './transition.ts';

// The bounds within which the geometry tests show that the cloth never meets itself.
export const MOST_BEND = 0.6;
export const MOST_SAG = 0.55;
export const HIGHEST_STIR = 0.12;

/** A spot on the mat where the cloth is raised a little. */
export interface Stir extends Point {
  readonly height: number;
}

/** One moment of a transition. The shape of a cloth is a function of this and nothing else. */
export interface MotionState {
  readonly transition: Transition;
  /** From 0, the cloth before the step, to π, the cloth after it. */
  readonly angle: number;
  /** How far the flap's tip leads its root where it is held, or trails it if negative. */
  readonly bend: number;
  /** How much more the flap bends far from where it is held. */
  readonly sag: number;
  /** Where the flap is held, in cells along the crease. */
  readonly grip: number;
  readonly stirs: readonly Stir[];
  /** How far a wave has run across the mat. At 0 and at 1 there is none. */
  readonly ripple: number;
}

export function stateAtRest(pose: Pose): MotionState {
  return {
    transition: stillTransition(pose),
    angle: 0,
    bend: 0,
    sag: 0,
    grip: 0,
    stirs: [],
    ripple: 0,
  };
}

/** How much of the way across a point on the flap has come, from 0 to 1. */
export function progressOf(angle: number): number {
  return (1 - Math.cos(angle)) / 2;
}

/** Where the cells of the cloth before the step lie on the mat at this moment. */
export function offsetOf({ step, from, to }: Transition, angle: number): Point {
  const progress = progressOf(angle);
  return {
    x: mix(from.x, to.x - step.shift.x, progress),
    y: mix(from.y, to.y - step.shift.y, progress),
  };
}
