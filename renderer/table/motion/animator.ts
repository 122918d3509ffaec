import { type Cell, extentOf } from '../../../engine/cloth/cloth.ts';
import { SIDE } from '../../../engine/cloth/tiles.ts';
import { clamp, type Point } from '../layout/geometry.ts';
import type { Carry } from './flapMotion.ts';
import { FlapMotion } from './flapMotion.ts';
import { MOST_BEND, MOST_LEAN, MOST_SAG, type MotionState, stateAtRest } from './motionState.ts';
import { Spring, type Stiffness, Stirs } from './springs.ts';
import { cellsAheadOf, geometryOf } from './stepGeometry.ts';
import { FLAT_POSE, isSameTransition, type Transition } from './transition.ts';

/** An event of a cloth's animation that makes a sound. `layers` is the thickness of the flap. */
export type ClothEvent =
  | { readonly type: 'lift'; readonly layers: number }
  /** `force` runs from 0, laid down gently, to 1, slapped down. */
  | { readonly type: 'land'; readonly layers: number; readonly force: number }
  /** A pull that the cloth refused has been let go. */
  | { readonly type: 'snapBack' };

/** A fixed time step keeps motion the same at any frame rate. */
const TICK_MS = 2;
const TICK_SECONDS = TICK_MS / 1000;

const BENDING: Stiffness = { frequency: 36, damping: 0.55 };
/** Softer, so that the far corner of a flap comes after the held one, and flutters. */
const SAGGING: Stiffness = { frequency: 22, damping: 0.35 };
const TUGGED: Stiffness = { frequency: 30, damping: 0.3 };
const NO_OVERSHOOT: Stiffness = { frequency: 36, damping: 1 };
/**
 * A lifted flap always curls, so that a face of it shows, and trails away from the hand. Its weight
 * and each radian a second of its speed change that.
 */
const BEND = { always: 0.9, byWeight: 0.2, bySpeed: -0.03 };
const SAG = { always: 0.4, byWeight: -0.3, bySpeed: 0.03, byStrain: 0.5 };
/** How strongly a landing flap blows the cloth ahead of it up, beside a cursor's stir. */
const GUST = { least: 0.45, byForce: 0.5 };

/** Half a turn in under 60 ms, for a flap that the next one is waiting for. */
const HURRIED_SPEED = Math.PI / 0.052;
const OPENING_SECONDS = { each: 0.15, all: 0.37 };
const RIPPLE_SECONDS = 0.75;

/**
 * Moves one cloth. Transitions are shown one at a time, since two flaps at once would cross. While
 * others are queued, the one in motion speeds up.
 */
export class Animator {
  /** With reduced motion flaps still turn, but nothing flutters, rises or ripples. */
  isMotionReduced = false;
  private readonly queue: FlapMotion[] = [];
  private readonly bend = new Spring(0);
  private readonly sag = new Spring(0);
  private readonly lean = new Spring(0);
  private readonly tugs = { x: new Spring(0), y: new Spring(0) };
  private readonly stirs = new Stirs();
  private ripple: number | null = null;
  private landed = stateAtRest(FLAT_POSE);
  private unspentMs = 0;

  constructor(private readonly emit: (event: ClothEvent) => void = () => {}) {}

  get state(): MotionState {
    const displacement = { stirs: this.stirs.all, ripple: this.ripple ?? 0 };
    const [motion] = this.queue;
    if (!motion) return { ...this.landed, ...displacement };
    return {
      ...displacement,
      transition: motion.transition,
      angle: motion.angle.value,
      grip: motion.grip,
      bend: clamp(this.bend.value, -MOST_BEND, MOST_BEND),
      sag: clamp(this.sag.value, -MOST_SAG, MOST_SAG),
      lean: clamp(this.lean.value, -MOST_LEAN, MOST_LEAN),
      second: motion.second,
    };
  }

  /** How far the whole cloth is pulled from its place, in tiles. */
  get tug(): Point {
    return { x: this.tugs.x.value, y: this.tugs.y.value };
  }

  /** The flap that the player is holding. It may still be waiting for an earlier one to land. */
  get held(): Pick<MotionState, 'transition' | 'angle'> | null {
    const last = this.queue.at(-1);
    return last?.isHeld ? { transition: last.transition, angle: last.angle.value } : null;
  }

  get isMoving(): boolean {
    const [motion] = this.queue;
    const isDraped = this.bend.isSettled && this.sag.isSettled && this.lean.isSettled;
    const isFlapMoving = motion && !(motion.isHeld && motion.isStill && isDraped);
    const isTugged = !this.tugs.x.isSettled || !this.tugs.y.isSettled;
    return isFlapMoving || isTugged || this.stirs.isMoving || this.ripple !== null;
  }

  /** Lifts a flap, and keeps it there. */
  hold(transition: Transition, carry: Carry): void {
    const last = this.queue.at(-1);
    if (last?.isSweptInto(transition, carry)) last.swapCreases(transition);
    this.motionFor(transition).hold(carry);
  }

  /** Shows a pull at a cell that the cloth does not follow. `strength` runs from 0 to 1. */
  pull(cell: Cell, tug: Point, strength: number): void {
    this.tugs.x.target = tug.x;
    this.tugs.y.target = tug.y;
    this.stirs.hold(cell, strength);
  }

  stopPulling(): void {
    if (this.tugs.x.target !== 0 || this.tugs.y.target !== 0) this.emit({ type: 'snapBack' });
    this.tugs.x.target = 0;
    this.tugs.y.target = 0;
    this.stirs.release();
  }

  dropFlap(): void {
    const last = this.queue.at(-1);
    if (last?.isHeld) last.drop(0);
  }

  stir(cell: Cell): void {
    if (!this.isMotionReduced) this.stirs.kick(cell);
  }

  /** Plays a transition. If its flap is being held, it goes on from that angle and speed. */
  play(transition: Transition, flick = 0): void {
    this.motionFor(transition).drop(Math.PI, flick);
  }

  /** Makes all queued transitions end within a fixed time, however many they are. */
  finishQuickly(): void {
    const seconds = Math.min(OPENING_SECONDS.each, OPENING_SECONDS.all / this.queue.length);
    for (const motion of this.queue) {
      motion.fixedSpeed = Math.PI / seconds;
      motion.isUrgent = false;
    }
  }

  /** Plays transitions backwards, last first, in slow motion until a player's move is queued. */
  rewindSlowly(transitions: readonly Transition[], timeScale: number): void {
    for (const transition of transitions.toReversed()) {
      const motion = this.enqueue(transition, Math.PI);
      motion.drop(0);
      motion.timeScale = timeScale;
      motion.isUrgent = false;
    }
  }

  rewind(transition: Transition): void {
    this.dropFlap();
    const last = this.queue.at(-1);
    const isOnItsWay =
      last?.angle.target === Math.PI && isSameTransition(last.transition, transition);
    (isOnItsWay ? last : this.enqueue(transition, Math.PI)).drop(0);
  }

  advance(ms: number): void {
    this.unspentMs += ms;
    // Everything soon comes to rest, so the longest stall is caught up on in a few hundred ticks.
    for (; this.unspentMs >= TICK_MS && this.isMoving; this.unspentMs -= TICK_MS) this.tick();
    this.unspentMs %= TICK_MS;
  }

  /** Reuses the last motion if it is this transition's, held or falling back. Else queues one. */
  private motionFor(transition: Transition): FlapMotion {
    const last = this.queue.at(-1);
    if ((last?.isHeld || last?.angle.target === 0) && isSameTransition(last.transition, transition))
      return last.takeOver();
    this.dropFlap();
    return this.enqueue(transition, 0);
  }

  private enqueue(transition: Transition, angle: number): FlapMotion {
    const motion = new FlapMotion(transition, angle);
    this.queue.push(motion);
    if (this.queue.length === 1) this.emitLift(motion);
    return motion;
  }

  private emitLift({ transition }: FlapMotion): void {
    this.emit({ type: 'lift', layers: geometryOf(transition.step).flapLayers });
  }

  private tick(): void {
    const stiffness = this.isMotionReduced ? NO_OVERSHOOT : TUGGED;
    this.tugs.x.advance(TICK_SECONDS, stiffness);
    this.tugs.y.advance(TICK_SECONDS, stiffness);
    this.stirs.advance(TICK_SECONDS);
    if (this.ripple !== null) {
      this.ripple += TICK_SECONDS / RIPPLE_SECONDS;
      if (this.ripple >= 1) this.ripple = null;
    }
    const [motion] = this.queue;
    if (motion) this.advanceFlap(motion);
  }

  private advanceFlap(motion: FlapMotion): void {
    const { angle, transition } = motion;
    const waiting = this.queue.length - 1;
    const leastSpeed = this.queue[waiting].isUrgent ? waiting * HURRIED_SPEED : 0;
    const seconds = TICK_SECONDS * (leastSpeed > 0 ? 1 : motion.timeScale);
    motion.advance(seconds, leastSpeed);

    const weight = (transition.step.move.over ? -1 : 1) * Math.cos(angle.value);
    this.bend.target = BEND.always + BEND.byWeight * weight + BEND.bySpeed * angle.velocity;
    this.sag.target =
      SAG.always +
      SAG.byWeight * weight +
      SAG.bySpeed * angle.velocity +
      SAG.byStrain * motion.strain;
    this.lean.target = motion.lean;
    this.bend.advance(seconds, this.isMotionReduced ? NO_OVERSHOOT : BENDING);
    this.sag.advance(seconds, this.isMotionReduced ? NO_OVERSHOOT : SAGGING);
    this.lean.advance(seconds, NO_OVERSHOOT);

    if (motion.isHeld || !motion.isStill) return;
    this.land(motion);
    this.finish(motion);
  }

  private land({ transition, outcome, force }: FlapMotion): void {
    this.emit({ type: 'land', layers: geometryOf(transition.step).flapLayers, force });

    if (this.isMotionReduced || outcome.cloth === this.landed.transition.step.before) return;
    const { x, y } = extentOf(outcome.cloth);
    if (x === SIDE && y === SIDE) this.ripple ??= 0;
    else if (force > 0 && outcome.cloth === transition.step.after)
      for (const cell of cellsAheadOf(transition))
        this.stirs.kick(cell, GUST.least + GUST.byForce * force);
  }

  private finish({ outcome }: FlapMotion): void {
    this.queue.shift();
    this.landed = stateAtRest(outcome);
    const [next] = this.queue;
    if (next) this.emitLift(next);
    else for (const spring of [this.bend, this.sag, this.lean]) spring.settle(0);
  }
}
