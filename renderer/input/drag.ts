import { across, along } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, SIGN_OF } from '../../engine/cloth/move.ts';
import { ORIGIN, type Point } from '../table/layout/geometry.ts';
import { toTiles } from '../table/layout/mat.ts';
import type { Place } from './clothController.ts';
import { mayStillFold } from './clothController.ts';
import { dragged, type Grip, HALF_DWELL_MS, type Reading, readGrip, wheeled } from './gesture.ts';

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

  get isStale(): boolean {
    return !mayStillFold(this.place.controller, this.grip.pose.cloth);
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
      this.place.controller.act({ type: 'move', move: reading.step.move }, at);
    this.cancel();
  }

  cancel(): void {
    clearTimeout(this.dwellTimer);
    this.place.controller.animation.letGo();
  }

  private show(reading: Reading | null): void {
    const { controller } = this.place;
    if (!reading || this.isStale) {
      controller.animation.letGo();
      return;
    }
    const { step, toward, slide, progress, span, commits } = reading;
    const { cell, start, pose } = this.grip;
    const axis = AXIS_OF[toward];
    const strain = { cell, pull: along(ORIGIN, axis, SIGN_OF[toward] * progress) };
    if (!step) {
      controller.animation.hold(null, strain);
      return;
    }

    const flap = { step, slide, grip: start[across(axis)] - pose.place[across(axis)] };
    if (controller.allows(step.move)) {
      const angle = HELD_ANGLE * progress ** (step.move.over ? LEAD : 1);
      const speed = (Math.PI * SIGN_OF[toward] * this.speedometer.velocity[axis]) / span;
      controller.animation.hold({ ...flap, angle, speed, commits });
    } else {
      controller.animation.hold(
        { ...flap, angle: REFUSED_ANGLE * progress, speed: 0, commits: false },
        strain,
      );
    }
  }
}

/** A flick is judged by this much of its end. */
const SPAN_MS = 70;

interface Sample extends Point {
  readonly at: number;
}

/** Tells how fast a pointer has been going just now. */
class Speedometer {
  private readonly samples: Sample[] = [];

  note({ x, y }: Point, at: number): void {
    this.samples.push({ x, y, at });
    // One older sample is kept: a pointer that has lain still has sent none since.
    while (this.samples.length > 2 && at - this.samples[1].at >= SPAN_MS) this.samples.shift();
  }

  /** In its units a second. */
  get velocity(): Point {
    const [first] = this.samples;
    const last = this.samples.at(-1);
    if (!last || last.at <= first.at) return ORIGIN;
    const seconds = (last.at - first.at) / 1000;
    return { x: (last.x - first.x) / seconds, y: (last.y - first.y) / seconds };
  }
}
