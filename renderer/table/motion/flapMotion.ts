import { across, extentOf } from '../../../engine/cloth/cloth.ts';
import { AXIS_OF } from '../../../engine/cloth/move.ts';
import { Spring, type Stiffness } from './springs.ts';
import { geometryOf } from './stepGeometry.ts';
import { type Pose, poseAfter, type Transition } from './transition.ts';

// Speeds are in radians a second.
const HELD_FLAP: Stiffness = { frequency: 52, damping: 0.9 };
const GRAVITY = 62;
/** The starting speed of a flap that was not dragged, such as one folded by a key. */
const LAUNCH_SPEED = 9;
export const FASTEST_FLICK = 36;
/** A single layer keeps this share of its speed when it lands. Thick flaps keep less. */
const RESTITUTION = 0.3;
const FASTEST_BOUNCE = 5.2;
const SLOWEST_BOUNCE = 0.9;

/** The angle of one flap over time: held by a player, or falling to one end of its half turn. */
export class FlapMotion {
  readonly angle: Spring;
  isHeld = false;
  /** Where the flap is held, in cells along the crease. */
  grip: number;
  /** If set, the flap turns at this steady speed and does not bounce. */
  fixedSpeed: number | null = null;
  /** Below 1 the flap moves in slow motion. */
  timeScale = 1;
  /** A player is waiting for this flap, so those queued before it must speed up. */
  isUrgent = true;
  /** True from the first touch, so that a bounce is not reported as another landing. */
  private hasLanded = false;

  constructor(
    readonly transition: Transition,
    angle: number,
    private readonly bounces: boolean,
  ) {
    this.angle = new Spring(angle);
    const { before, move } = transition.step;
    // An off-centre grip makes a flap flutter even when nobody holds it.
    this.grip = 0.3 * extentOf(before)[across(AXIS_OF[move.toward])];
  }

  get isOver(): boolean {
    return !this.isHeld && this.angle.isSettled;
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

  hold(angle: number, grip: number): void {
    this.isHeld = true;
    this.angle.target = angle;
    this.grip = grip;
  }

  /** Lets the flap fall to 0 or to π, no slower than the hand was going. */
  drop(end: number, flick = 0): void {
    const { angle } = this;
    const gap = end - angle.value;
    const way = Math.sign(gap);
    const launchSpeed = (LAUNCH_SPEED * Math.abs(gap)) / Math.PI;
    angle.target = end;
    angle.velocity =
      way * Math.min(Math.max(way * angle.velocity, launchSpeed, flick), FASTEST_FLICK);
    this.isHeld = false;
    this.hasLanded = false;
  }

  /** Returns the speed of impact in the tick in which the flap first lands, and otherwise null. */
  advance(seconds: number, leastSpeed: number): number | null {
    if (this.isHeld) {
      this.angle.advance(seconds, HELD_FLAP);
      this.angle.confine(0, Math.PI);
      return null;
    }
    const { angle } = this;
    const way = angle.target === 0 ? -1 : 1;
    const fixedSpeed = Math.max(this.fixedSpeed ?? 0, leastSpeed);
    angle.velocity = fixedSpeed > 0 ? way * fixedSpeed : angle.velocity + way * GRAVITY * seconds;
    angle.value += angle.velocity * seconds;
    if (way * (angle.target - angle.value) > 0) return null;

    const speed = Math.abs(angle.velocity);
    angle.settle();
    if (fixedSpeed === 0 && this.bounces) angle.velocity = -way * this.bounceFrom(speed) || 0;
    const isFirstTouch = !this.hasLanded;
    this.hasLanded = true;
    return isFirstTouch ? speed : null;
  }

  private bounceFrom(speed: number): number {
    const bounce = Math.min(RESTITUTION * speed, FASTEST_BOUNCE);
    const damped = bounce / geometryOf(this.transition.step).flapLayers ** 0.25;
    return damped < SLOWEST_BOUNCE ? 0 : damped;
  }
}
