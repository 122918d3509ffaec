import { across, extentOf } from '../../../engine/cloth/cloth.ts';
import type { Step } from '../../../engine/cloth/move.ts';
import { AXIS_OF } from '../../../engine/cloth/move.ts';
import { clamp } from '../layout/geometry.ts';
import type { Swing } from './motionState.ts';
import type { Stiffness } from './springs.ts';
import { Spring } from './springs.ts';
import { geometryOf } from './stepGeometry.ts';
import type { Pose, Transition } from './transition.ts';
import { poseAfter } from './transition.ts';

// Speeds are in radians a second.
const HELD_FLAP: Stiffness = { frequency: 52, damping: 0.9 };
const STRAIGHTENING: Stiffness = { frequency: 30, damping: 1 };
const GRAVITY = 62;
/** The starting speed of a flap that was not dragged, such as one folded by a key. */
const LAUNCH_SPEED = 9;
export const FASTEST_FLICK = 36;
/**
 * The air under a falling flap holds it back. One layer falls no faster than `landing`, and `byGap`
 * more for each radian that it has left. Thick flaps and thrown ones push the air away sooner.
 */
const CUSHION = { landing: 1.1, byGap: 9 };

/** How a hand carries a flap. */
export interface Carry {
  readonly angle: number;
  /** Where the flap is held, in cells along the crease. */
  readonly grip: number;
  /** See `MotionState`. */
  readonly lean?: number;
  readonly second?: Swing | null;
  /** How near to a diagonal the hand pulls, from 0 to 1. */
  readonly strain?: number;
}

/** The angle of one flap over time: held by a player, or falling to one end of its half turn. */
export class FlapMotion {
  angle: Spring;
  isHeld = false;
  grip: number;
  lean = 0;
  strain = 0;
  /** If set, the flap turns at this steady speed. */
  fixedSpeed: number | null = null;
  /** Below 1 the flap moves in slow motion. */
  timeScale = 1;
  /** A player is waiting for this flap, so those queued before it must speed up. */
  isUrgent = true;
  private secondStep: Step | null = null;
  private secondAngle = new Spring(0);
  private thrownAt = 0;

  constructor(
    public transition: Transition,
    angle: number,
  ) {
    this.angle = new Spring(angle);
    const { before, move } = transition.step;
    // An off-centre grip makes a flap drape even when nobody holds it.
    this.grip = 0.3 * extentOf(before)[across(AXIS_OF[move.toward])];
  }

  get isStill(): boolean {
    return this.angle.isSettled && this.secondAngle.isSettled;
  }

  get second(): Swing | null {
    // Together they turn no further than a flap that lies folded.
    const angle = Math.min(this.secondAngle.value, Math.PI - this.angle.value);
    return this.secondStep && angle > 0 ? { step: this.secondStep, angle } : null;
  }

  /** How hard it comes down, from 0, laid down gently, to 1, slapped down. */
  get force(): number {
    return this.fixedSpeed === null
      ? Math.min(1, (LAUNCH_SPEED + this.thrownAt) / FASTEST_FLICK)
      : 0;
  }

  /** How the cloth will lie once the flap has landed. */
  get outcome(): Pose {
    const { transition, angle } = this;
    return angle.target === 0
      ? { cloth: transition.step.before, place: transition.from }
      : poseAfter(transition);
  }

  /** Returns the flap to normal speed, because a player has taken hold of it. */
  takeOver(): this {
    this.fixedSpeed = null;
    this.timeScale = 1;
    this.isUrgent = true;
    return this;
  }

  /** Whether the hand has gone from a strip to its half, or back, without letting go. */
  isSweptInto({ step }: Transition, { second }: Carry): boolean {
    const own = this.transition.step;
    return this.isHeld && (step === this.secondStep || second?.step === own);
  }

  /** Makes the second crease the first. The cloth keeps its shape. */
  swapCreases(transition: Transition): void {
    [this.angle, this.secondAngle] = [this.secondAngle, this.angle];
    this.secondStep = this.transition.step;
    this.transition = transition;
  }

  hold({ angle, grip, lean = 0, second = null, strain = 0 }: Carry): void {
    this.isHeld = true;
    this.angle.target = angle;
    this.secondAngle.target = second?.angle ?? 0;
    this.secondStep = second?.step ?? this.secondStep;
    this.grip = grip;
    this.lean = lean;
    this.strain = strain;
  }

  /** Lets the flap fall to 0 or to π, no slower than the hand was going. */
  drop(end: number, flick = 0): void {
    const { angle } = this;
    const gap = end - angle.value;
    const way = Math.sign(gap);
    const launchSpeed = (LAUNCH_SPEED * Math.abs(gap)) / Math.PI;
    this.thrownAt = clamp(Math.max(way * angle.velocity, flick), 0, FASTEST_FLICK);
    angle.target = end;
    angle.velocity = way * Math.max(launchSpeed, this.thrownAt);
    this.secondAngle.target = 0;
    this.isHeld = false;
    this.lean = 0;
    this.strain = 0;
  }

  advance(seconds: number, leastSpeed: number): void {
    const { angle, secondAngle } = this;
    secondAngle.advance(seconds, this.isHeld ? HELD_FLAP : STRAIGHTENING);
    secondAngle.confine(0, Math.PI);
    if (this.isHeld) {
      angle.advance(seconds, HELD_FLAP);
      angle.confine(0, Math.PI);
      return;
    }

    const way = angle.target === 0 ? -1 : 1;
    const fixedSpeed = Math.max(this.fixedSpeed ?? 0, leastSpeed);
    const falling = Math.min(way * angle.velocity + GRAVITY * seconds, this.fastestFall);
    angle.velocity = way * (fixedSpeed > 0 ? fixedSpeed : falling);
    angle.value += angle.velocity * seconds;
    if (way * (angle.target - angle.value) > 0) return;
    angle.settle();
    if (fixedSpeed > 0 || way > 0) secondAngle.settle();
  }

  private get fastestFall(): number {
    const gap = Math.abs(this.angle.target - this.angle.value);
    const weight = geometryOf(this.transition.step).flapLayers ** 0.25;
    return weight * (1 + this.thrownAt / LAUNCH_SPEED) * (CUSHION.landing + CUSHION.byGap * gap);
  }
}
