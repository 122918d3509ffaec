import { across, along } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, SIGN_OF } from '../../engine/cloth/move.ts';
import { ORIGIN, type Point } from '../layout/geometry.ts';
import { toTiles } from '../layout/mat.ts';
import { dragged, type Grip, HALF_DWELL_MS, type Reading, readGrip, wheeled } from './gesture.ts';
import type { Place } from './place.ts';
import { Speedometer } from './speedometer.ts';

/** A flap in the hand stops short of landing, which leaves the landing to say "done". */
const HELD_ANGLE = 0.95 * Math.PI;
/**
 * A flap that goes over leads the hand, to stand upright where a release begins to count. One that
 * goes under does not: it would only be out of sight sooner.
 */
const LEAD = 0.72;
const REFUSED_ANGLE = 0.16 * Math.PI;
/** A press that never strays farther than this, in tiles, is a click. It allows for a shaking hand. */
const CLICK_DISTANCE = 0.25;

/** One pointer's hold on one cloth, from the press to the release. */
export class Drag {
  private dwellTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly speedometer = new Speedometer();
  private hasStrayed = false;

  constructor(
    readonly place: Place,
    private grip: Grip,
    pressedAt: number,
  ) {
    this.speedometer.note(grip.start, pressedAt);
  }

  /** The round ended, or something else changed the cloth under the hand. */
  get isStale(): boolean {
    const { hands } = this.place;
    return !hands.mayFold() || hands.mat.pose.cloth !== this.grip.pose.cloth;
  }

  /** The grip, for as long as it has been no more than a click. */
  get click(): Grip | null {
    return this.hasStrayed || this.isStale ? null : this.grip;
  }

  move(position: Point, at: number): void {
    const wasFar = this.grip.far;
    this.grip = dragged(this.grip, toTiles(this.place.frame, position), at);
    const { start, pointer } = this.grip;
    this.hasStrayed ||= Math.hypot(pointer.x - start.x, pointer.y - start.y) > CLICK_DISTANCE;
    this.speedometer.note(pointer, at);
    this.show(readGrip(this.grip, at));
    if (this.grip.far === wasFar) return;

    // A pointer that is kept still sends no event to say that it has waited long enough.
    clearTimeout(this.dwellTimer);
    if (this.grip.far) {
      this.dwellTimer = setTimeout(() => this.show(readGrip(this.grip, Infinity)), HALF_DWELL_MS);
    }
  }

  wheel(notches: number, at: number): void {
    this.grip = wheeled(this.grip, notches);
    this.show(readGrip(this.grip, at));
  }

  release(position: Point, at: number): void {
    this.move(position, at);
    const reading = readGrip(this.grip, at);
    if (reading?.step && reading.commits && !this.isStale)
      this.place.hands.act({ type: 'move', move: reading.step.move }, at);
    this.cancel();
  }

  cancel(): void {
    clearTimeout(this.dwellTimer);
    this.place.hands.mat.letGo();
  }

  private show(reading: Reading | null): void {
    const { hands } = this.place;
    if (!reading || this.isStale) {
      hands.mat.letGo();
      return;
    }
    const { step, toward, slide, progress, span, commits } = reading;
    const { cell, start, pose } = this.grip;
    const axis = AXIS_OF[toward];
    const strain = { cell, pull: along(ORIGIN, axis, SIGN_OF[toward] * progress) };
    if (!step) {
      hands.mat.hold(null, strain);
      return;
    }

    const flap = { step, slide, grip: start[across(axis)] - pose.place[across(axis)] };
    if (hands.allows(step.move)) {
      const angle = HELD_ANGLE * progress ** (step.move.over ? LEAD : 1);
      const speed = (Math.PI * SIGN_OF[toward] * this.speedometer.velocity[axis]) / span;
      hands.mat.hold({ ...flap, angle, speed, commits });
    } else {
      hands.mat.hold(
        { ...flap, angle: REFUSED_ANGLE * progress, speed: 0, commits: false },
        strain,
      );
    }
  }
}
