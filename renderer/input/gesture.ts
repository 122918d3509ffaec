import { along, type Cell, extentOf, grid, stackAt, topOf } from '../../engine/cloth/cloth.ts';
import { flapsFrom } from '../../engine/cloth/flaps.ts';
import {
  AXIS_OF,
  type Direction,
  isTurnOver,
  type Move,
  OPPOSITE,
  SIGN_OF,
  type Step,
  stepOf,
} from '../../engine/cloth/move.ts';
import { SIDE } from '../../engine/cloth/tiles.ts';
import { clamp, ORIGIN, type Point } from '../table/layout/geometry.ts';
import { pileOf } from '../table/motion/pile.ts';
import { type Pose, seenCentre } from '../table/motion/transition.ts';

// Drag a tile onto its neighbour, and it lands on top. The neighbour picks the crease, not the
// length of the drag, because a flick's length is too noisy. Distances are in tiles.

const COMMIT_DISTANCE = 0.4;
export const HALF_DWELL_MS = 100;
/** Less than this is a trembling hand, and has no direction yet. */
const SLACK = 0.06;

/** A tile being held. */
export interface Grip {
  /** The cloth as it lay at the press. */
  readonly pose: Pose;
  readonly cell: Cell;
  /** Whether the held side is to land on top. */
  readonly over: boolean;
  readonly start: Point;
  readonly pointer: Point;
  readonly wheelNotches: number;
  /** When the pointer went far enough for a fold in half, if it has stayed there since. */
  readonly far: { readonly since: number; readonly toward: Direction } | null;
}

/** What a grip would do if it were let go. */
export interface Reading {
  readonly toward: Direction;
  /** Null where the cloth will not give. */
  readonly step: Step | null;
  readonly slide: Cell;
  /** How far the flap has followed the pointer, from 0 to 1. */
  readonly progress: number;
  /** How far the pointer goes to carry it all the way. */
  readonly span: number;
  readonly commits: boolean;
}

export function gripAt(pose: Pose, point: Point, over: boolean): Grip | null {
  const cell = cellAt(pose, point);
  return cell && { pose, cell, over, start: point, pointer: point, wheelNotches: 0, far: null };
}

export function dragged(grip: Grip, pointer: Point, at: number): Grip {
  const moved = { ...grip, pointer };
  const { toward } = dragOf(moved);
  if (!isFar(moved, toward)) return { ...moved, far: null };
  return grip.far?.toward === toward ? moved : { ...moved, far: { since: at, toward } };
}

export function wheeled(grip: Grip, notches: number): Grip {
  return { ...grip, wheelNotches: grip.wheelNotches + notches };
}

export function readGrip(grip: Grip, at: number): Reading | null {
  const { toward, distance } = dragOf(grip);
  if (distance < SLACK) return null;

  const inHalf = grip.far !== null && at - grip.far.since >= HALF_DWELL_MS;
  const axis = AXIS_OF[toward];
  const border = grip.cell[axis] + (SIGN_OF[toward] > 0 ? 1 : 0);
  const choices = choicesFor(grip, { toward, line: inHalf ? SIDE / 2 : border, over: grip.over });
  // The wheel goes round the choices whichever way it is turned, and back when it is turned back.
  const step = choices[Math.abs(grip.wheelNotches) % choices.length] ?? null;
  const slides = step !== null && step.move.toward !== toward;
  const span = inHalf ? SIDE - 1 : 1;

  return {
    toward,
    step,
    slide: slides ? along(ORIGIN, axis, SIGN_OF[toward]) : ORIGIN,
    progress: clamp((distance - SLACK) / (span - SLACK), 0, 1),
    span,
    commits: step !== null && distance >= COMMIT_DISTANCE,
  };
}

function dragOf({ start, pointer }: Grip): { toward: Direction; distance: number } {
  const [east, south] = [pointer.x - start.x, pointer.y - start.y];
  return Math.abs(east) >= Math.abs(south)
    ? { toward: east > 0 ? 'E' : 'W', distance: Math.abs(east) }
    : { toward: south > 0 ? 'S' : 'N', distance: Math.abs(south) };
}

/** An edge tile of a cloth four long, carried past the centre of the third tile. */
function isFar({ pose, cell, pointer }: Grip, toward: Direction): boolean {
  const axis = AXIS_OF[toward];
  const [edge, third] = SIGN_OF[toward] > 0 ? [0, 2] : [SIDE - 1, 1];
  if (extentOf(pose.cloth)[axis] !== SIDE || cell[axis] !== edge) return false;
  return SIGN_OF[toward] * (pointer[axis] - seenCentre(pose, along(cell, axis, third))[axis]) > 0;
}

/** The steps that carry the held tile over this line: the usual one first, then the wheel's. */
function choicesFor({ pose: { cloth }, cell }: Grip, move: Move): Step[] {
  const whole = stepOf(cloth, move);
  const partial = flapsFrom(cloth, cell, move).filter((step) => step.flap !== whole.flap);
  if (isTurnOver(whole)) return partial;

  const length = extentOf(cloth)[AXIS_OF[move.toward]];
  const held = SIGN_OF[move.toward] > 0 ? move.line : length - move.line;
  // A larger side does not swing: it slides, and the far strip rolls to its other face.
  const rolled = { toward: OPPOSITE[move.toward], line: move.line, over: !move.over };
  return [2 * held > length ? stepOf(cloth, rolled) : whole, ...partial.reverse()];
}

/** A press this far outside the cloth, in tiles, still takes the nearest tile. */
const REACH = 0.4;

/** The cell under a point of the mat, by the engine's cloth and never by the moving mesh. */
export function cellAt(pose: Pose, point: Point): Cell | null {
  const { heights } = pileOf(pose.cloth);
  const candidates = grid(extentOf(pose.cloth), (cell) => {
    const centre = seenCentre(pose, cell);
    const outside = (axis: 'x' | 'y'): number =>
      Math.max(0, Math.abs(point[axis] - centre[axis]) - 0.5);
    const height = heights[topOf(stackAt(pose.cloth, cell))];
    return { cell, height, distance: Math.hypot(outside('x'), outside('y')) };
  }).flat();

  const [nearest] = candidates.sort((a, b) => a.distance - b.distance || b.height - a.height);
  return nearest.distance <= REACH ? nearest.cell : null;
}
