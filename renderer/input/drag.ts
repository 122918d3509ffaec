import { along } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, SIGN_OF } from '../../engine/cloth/move.ts';
import { ORIGIN, type Point } from '../layout/geometry.ts';
import { toTiles } from '../layout/mat.ts';
import { dragged, type Grip, HALF_DWELL_MS, type Reading, readGrip, wheeled } from './gesture.ts';
import type { Place } from './place.ts';

/** A flap in the hand stops short of landing, which leaves the landing to say "done". */
const HELD_ANGLE = 0.95 * Math.PI;
/**
 * A flap that goes over leads the hand, to stand upright where a release begins to count. One that
 * goes under does not: it would only be out of sight sooner.
 */
const LEAD = 0.72;
const REFUSED_ANGLE = 0.16 * Math.PI;
const TUG_TILES = 0.14;

/** One pointer's hold on one cloth, from the press to the release. */
export class Drag {
  private dwellTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly place: Place,
    private grip: Grip,
  ) {}

  /** The round ended, or something else changed the cloth under the hand. */
  get isStale(): boolean {
    const { hands } = this.place;
    return !hands.mayFold() || hands.mat.pose.cloth !== this.grip.pose.cloth;
  }

  move(position: Point, at: number): void {
    const wasFar = this.grip.far;
    this.grip = dragged(this.grip, toTiles(this.place.frame, position), at);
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
    if (reading?.step && reading.commits)
      this.place.hands.act({ type: 'move', move: reading.step.move }, at);
    this.cancel();
  }

  cancel(): void {
    clearTimeout(this.dwellTimer);
    this.place.hands.mat.letGo();
  }

  private show(reading: Reading | null): void {
    const { hands } = this.place;
    if (!reading) {
      hands.mat.letGo();
      return;
    }
    const { step, toward, slide, progress, commits } = reading;
    if (!step)
      hands.mat.pull(along(ORIGIN, AXIS_OF[toward], SIGN_OF[toward] * TUG_TILES * progress));
    else if (hands.allows(step.move))
      hands.mat.hold({
        step,
        slide,
        angle: HELD_ANGLE * progress ** (step.move.over ? LEAD : 1),
        commits,
      });
    else hands.mat.hold({ step, slide, angle: REFUSED_ANGLE * progress, commits: false });
  }
}
