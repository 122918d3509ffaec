import { along } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, SIGN_OF } from '../../engine/cloth/move.ts';
import { SIDE } from '../../engine/cloth/tiles.ts';
import type { Ray } from '../table/layout/camera.ts';
import { straightDown } from '../table/layout/camera.ts';
import { ORIGIN, type Point } from '../table/layout/geometry.ts';
import { carryOf } from './carry.ts';
import type { ClothController } from './clothController.ts';
import { mayStillFold } from './clothController.ts';
import { dragged, type Grip, readGrip, wheeled } from './gesture.ts';

const REFUSED_ANGLE = 0.16 * Math.PI;
/** A press that never strays farther than this, in tiles, is a click. It allows for a shaking hand. */
const CLICK_DISTANCE = 0.25;

/** One pointer's hold on one cloth, from the press to the release. */
export class Drag {
  private ray: Ray;
  private readonly speedometer = new Speedometer();
  private hasStrayed = false;

  constructor(
    readonly controller: ClothController,
    private grip: Grip,
    pressedAt: number,
  ) {
    this.ray = straightDown(grip.start);
    this.speedometer.note(grip.start, pressedAt);
  }

  get isStale(): boolean {
    return !mayStillFold(this.controller, this.grip.pose.cloth);
  }

  /** The grip, for as long as it has been no more than a click. */
  get click(): Grip | null {
    return this.hasStrayed || this.isStale ? null : this.grip;
  }

  move(ray: Ray, at: number): void {
    this.ray = ray;
    this.grip = dragged(this.grip, ray);
    const { start, pointer } = this.grip;
    this.hasStrayed ||= Math.hypot(pointer.x - start.x, pointer.y - start.y) > CLICK_DISTANCE;
    this.speedometer.note(pointer, at);
    this.show();
  }

  wheel(notches: number): void {
    this.grip = wheeled(this.grip, notches);
    this.show();
  }

  release(ray: Ray, at: number): void {
    this.move(ray, at);
    const reading = readGrip(this.grip);
    if (reading?.step && reading.commits && !this.isStale)
      this.controller.act({ type: 'move', move: reading.step.move }, at);
    this.cancel();
  }

  cancel(): void {
    this.controller.animation.letGo();
  }

  private show(): void {
    const { controller, grip } = this;
    const reading = readGrip(grip);
    if (!reading || this.isStale) {
      controller.animation.letGo();
      return;
    }
    const { step, toward, slide, sweep, distance, commits } = reading;
    const axis = AXIS_OF[toward];
    const progress = Math.min(distance, 1);
    const blockedPull = { cell: grip.cell, pull: along(ORIGIN, axis, SIGN_OF[toward] * progress) };
    if (!step) {
      controller.animation.hold(null, blockedPull);
      return;
    }

    const carry = carryOf(grip, reading, step, this.ray);
    if (controller.allows(step.move)) {
      const span = step === sweep?.half ? SIDE - 1 : 1;
      const speed = (Math.PI * SIGN_OF[toward] * this.speedometer.velocity[axis]) / span;
      controller.animation.hold({ ...carry, step, slide, speed, commits });
    } else {
      const refused = { step, slide, grip: carry.grip, angle: REFUSED_ANGLE * progress };
      controller.animation.hold({ ...refused, speed: 0, commits: false }, blockedPull);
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
