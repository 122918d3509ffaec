import type { Step } from '../../../engine/cloth/move.ts';
import { mix, type Point } from '../layout/geometry.ts';
import { type Pose, stillTransition, type Transition } from './transition.ts';

// The bounds within which the geometry tests show that the cloth never meets itself.
export const MOST_BEND = 1.05;
export const MOST_SAG = 0.75;
export const MOST_LEAN = 0.38;
export const HIGHEST_STIR = 0.12;

/** A spot on the mat where the cloth is raised a little. */
export interface Stir extends Point {
  readonly height: number;
}

/** A flap that is turned part of the way. */
export interface Swing {
  readonly step: Step;
  /** From 0, the cloth before the step, to π, the cloth after it. */
  readonly angle: number;
}

/** One moment of a transition. The shape of a cloth is a function of this and nothing else. */
export interface MotionState {
  readonly transition: Transition;
  /** From 0, the cloth before the step, to π, the cloth after it. */
  readonly angle: number;
  /** How far the flap curls toward where it is going, or away from there if negative. */
  readonly bend: number;
  /** How far the flap trails, far from where it is held, or leads if negative. */
  readonly sag: number;
  /** How far the flap is pulled along its crease, for each tile of its height. */
  readonly lean: number;
  /** An edge that is carried on from its neighbour turns about two creases: a strip's and a half's. */
  readonly second: Swing | null;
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
    lean: 0,
    second: null,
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

/** Past this angle at both creases, the shape no longer depends on which of them is the transition's. */
const BOTH_BENT = 0.6;

/** How much the cloth is bent at two creases at once, from 0 to 1. */
export function overlapOf({ angle, second }: MotionState): number {
  return second ? Math.min(1, Math.min(angle, second.angle) / BOTH_BENT) : 0;
}

/** How far the layers have gone from their heights before the step to those after it. */
export function settlingOf(state: MotionState): number {
  return progressOf(state.angle) * (1 - overlapOf(state));
}
