import { clamp, type Point } from '../layout/geometry.ts';
import type { Happening } from './happening.ts';
import { type Figure, MOST_BEND } from './shape.ts';
import { Spring, type Stiffness } from './spring.ts';
import { FLAT_POSE, isSameSwing, type Pose, poseAfter, type Swing, stillSwing } from './swing.ts';

/** A fixed time step keeps motion the same at any frame rate. */
const TICK_MS = 4;
const TICK_SECONDS = TICK_MS / 1000;
/** Everything comes to rest within this, so after a stall there is no more to catch up on. */
const LONGEST_STALL_MS = 2000;

const IN_HAND: Stiffness = { frequency: 48, damping: 0.95 };
const FALLING: Stiffness = { frequency: 17, damping: 0.62 };
const TRAILING: Stiffness = { frequency: 34, damping: 0.7 };
const TUGGED: Stiffness = { frequency: 30, damping: 0.4 };
const RESTITUTION = 0.45;
const BEND_BY_SPEED = -0.035;
/** Half a turn in under 60 ms, for a swing that the next one is waiting on. */
const HURRIED_SPEED = Math.PI / 0.052;

interface Flight {
  readonly swing: Swing;
  readonly angle: Spring;
  isHeld: boolean;
}

/**
 * Moves one cloth. Swings are shown strictly one at a time, since two at once would cross; while
 * any are waiting, the one in motion hurries.
 */
export class Animator {
  private readonly flights: Flight[] = [];
  private readonly bend = new Spring(0);
  private readonly tugs = { x: new Spring(0), y: new Spring(0) };
  private landed: Figure = { swing: stillSwing(FLAT_POSE), angle: 0, bend: 0 };
  private unspentMs = 0;

  constructor(private readonly tell: (happening: Happening) => void = () => {}) {}

  get figure(): Figure {
    const [flight] = this.flights;
    if (!flight) return this.landed;
    const bend = clamp(this.bend.value, -MOST_BEND, MOST_BEND);
    return { swing: flight.swing, angle: flight.angle.value, bend };
  }

  /** How far the whole cloth is pulled from its place, in tiles. */
  get tug(): Point {
    return { x: this.tugs.x.value, y: this.tugs.y.value };
  }

  /** Whether the swing now on show is the one in the player's hand. */
  get isHeld(): boolean {
    return this.flights[0]?.isHeld ?? false;
  }

  get isMoving(): boolean {
    const isFlying = this.flights.some(({ angle, isHeld }) => !isHeld || !angle.isSettled);
    return isFlying || [this.bend, this.tugs.x, this.tugs.y].some((spring) => !spring.isSettled);
  }

  /** Lifts a flap to an angle, and keeps it there. */
  hold(swing: Swing, angle: number): void {
    const flight = this.flightFor(swing);
    flight.angle.target = angle;
    flight.isHeld = true;
  }

  /** Pulls at a cloth that will not give. */
  pull(tug: Point): void {
    this.letGo();
    this.tugs.x.target = tug.x;
    this.tugs.y.target = tug.y;
  }

  letGo(): void {
    this.tugs.x.target = 0;
    this.tugs.y.target = 0;
    const last = this.flights.at(-1);
    if (!last?.isHeld) return;
    last.isHeld = false;
    last.angle.target = 0;
  }

  /** Plays a swing, going on from the hand's angle if it is the one being held. */
  play(swing: Swing): void {
    this.flightFor(swing).angle.target = Math.PI;
  }

  rewind(swing: Swing): void {
    this.letGo();
    const last = this.flights.at(-1);
    if (last && last.angle.target > 0 && isSameSwing(last.swing, swing)) last.angle.target = 0;
    else this.flights.push({ swing, angle: new Spring(Math.PI, 0), isHeld: false });
  }

  advance(ms: number): void {
    this.unspentMs += Math.min(ms, LONGEST_STALL_MS);
    for (; this.unspentMs >= TICK_MS; this.unspentMs -= TICK_MS) this.tick();
  }

  /** The last flight if it is this swing on its way back, or else a new one. */
  private flightFor(swing: Swing): Flight {
    this.letGo();
    const last = this.flights.at(-1);
    if (last?.angle.target === 0 && isSameSwing(last.swing, swing)) return last;
    const flight = { swing, angle: new Spring(0), isHeld: false };
    this.flights.push(flight);
    this.tell({ type: 'lift', layers: 1 });
    return flight;
  }

  private tick(): void {
    this.tugs.x.advance(TICK_SECONDS, TUGGED);
    this.tugs.y.advance(TICK_SECONDS, TUGGED);
    const [flight] = this.flights;
    this.bend.target = BEND_BY_SPEED * (flight?.angle.velocity ?? 0);
    this.bend.advance(TICK_SECONDS, TRAILING);
    if (!flight) return;

    const { angle, swing, isHeld } = flight;
    if (this.flights.length > 1) angle.hurry(TICK_SECONDS, HURRIED_SPEED);
    else angle.advance(TICK_SECONDS, isHeld ? IN_HAND : FALLING);
    angle.bounce(0, Math.PI, RESTITUTION);

    if (angle.isSettled && !isHeld) {
      this.flights.shift();
      this.tell({ type: 'land', layers: 1, force: 0.5 });
      this.landed = { swing: stillSwing(poseAt(swing, angle.value)), angle: 0, bend: 0 };
    }
  }
}

function poseAt(swing: Swing, angle: number): Pose {
  return angle === 0 ? { cloth: swing.step.before, place: swing.from } : poseAfter(swing);
}
