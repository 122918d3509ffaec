import { across, extentOf } from '../../engine/cloth/cloth.ts';
import { AXIS_OF } from '../../engine/cloth/move.ts';
import { rigOf } from './rig.ts';
import { Spring, type Stiffness } from './spring.ts';
import { type Pose, poseAfter, type Swing } from './swing.ts';

// Speeds are in radians a second.
const IN_HAND: Stiffness = { frequency: 52, damping: 0.9 };
const GRAVITY = 62;
/** A flap that no hand carries is tossed, at this speed from flat. */
const TOSS = 9;
export const FASTEST_FLICK = 36;
/** A single layer keeps this share of its speed when it lands. Thick flaps land dead. */
const RESTITUTION = 0.3;
const FASTEST_BOUNCE = 5.2;
const SLOWEST_BOUNCE = 0.9;

/** One flap on its way: in the hand, or falling to one end of its half turn. */
export class Flight {
  readonly angle: Spring;
  isHeld = false;
  /** Where the flap is held, in cells along the crease. */
  grip: number;
  /** Where set, it turns at this steady speed and does not bounce. */
  pace: number | null = null;
  /** Below 1 it moves in slow motion. */
  tempo = 1;
  /** A player is waiting for it, so those before it must hurry. */
  isUrgent = true;
  /** It has come down, and at most bounces now. */
  private hasLanded = false;

  constructor(
    readonly swing: Swing,
    angle: number,
    private readonly bounces: boolean,
  ) {
    this.angle = new Spring(angle);
    const { before, move } = swing.step;
    // Off the middle, a flap that is tossed flutters as one in the hand does.
    this.grip = 0.3 * extentOf(before)[across(AXIS_OF[move.toward])];
  }

  get isOver(): boolean {
    return !this.isHeld && this.angle.isSettled;
  }

  /** How the cloth will lie once it is over. */
  get outcome(): Pose {
    const { swing, angle } = this;
    return angle.target === 0 ? { cloth: swing.step.before, place: swing.from } : poseAfter(swing);
  }

  /** A player has a use for it, whatever it was doing. */
  takeOver(): this {
    this.pace = null;
    this.tempo = 1;
    this.isUrgent = true;
    return this;
  }

  hold(angle: number, grip: number): void {
    this.isHeld = true;
    this.angle.target = angle;
    this.grip = grip;
  }

  /** Lets it fall to 0 or to π, no slower than the hand was going. */
  drop(end: number, flick = 0): void {
    const { angle } = this;
    const gap = end - angle.value;
    const way = Math.sign(gap);
    const toss = (TOSS * Math.abs(gap)) / Math.PI;
    angle.target = end;
    angle.velocity = way * Math.min(Math.max(way * angle.velocity, toss, flick), FASTEST_FLICK);
    this.isHeld = false;
    this.hasLanded = false;
  }

  /** Gives the speed at which it came down, in the one tick in which it first does. */
  advance(seconds: number, hurry: number): number | null {
    if (this.isHeld) {
      this.angle.advance(seconds, IN_HAND);
      this.angle.confine(0, Math.PI);
      return null;
    }
    const { angle } = this;
    const way = angle.target === 0 ? -1 : 1;
    const pace = Math.max(this.pace ?? 0, hurry);
    angle.velocity = pace > 0 ? way * pace : angle.velocity + way * GRAVITY * seconds;
    angle.value += angle.velocity * seconds;
    if (way * (angle.target - angle.value) > 0) return null;

    const speed = Math.abs(angle.velocity);
    angle.settle();
    if (pace === 0 && this.bounces) angle.velocity = -way * this.bounceFrom(speed) || 0;
    const isFirstTouch = !this.hasLanded;
    this.hasLanded = true;
    return isFirstTouch ? speed : null;
  }

  private bounceFrom(speed: number): number {
    const bounce = Math.min(RESTITUTION * speed, FASTEST_BOUNCE);
    const damped = bounce / rigOf(this.swing.step).flapLayers ** 0.25;
    return damped < SLOWEST_BOUNCE ? 0 : damped;
  }
}
