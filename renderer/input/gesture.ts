import type { Cell, Cloth } from '../../engine/cloth/cloth.ts';
import { along, extentOf, grid } from '../../engine/cloth/cloth.ts';
import { flapsFrom } from '../../engine/cloth/flaps.ts';
import type { Direction, Move, Step } from '../../engine/cloth/move.ts';
import { AXIS_OF, isTurnOver, OPPOSITE, SIGN_OF, stepOf } from '../../engine/cloth/move.ts';
import { SIDE } from '../../engine/cloth/tiles.ts';
import type { Ray } from '../table/layout/camera.ts';
import type { Point } from '../table/layout/geometry.ts';
import { ORIGIN } from '../table/layout/geometry.ts';
import { INSET } from '../table/motion/grid.ts';
import type { Pose } from '../table/motion/transition.ts';
import { topOfCell } from '../table/motion/transition.ts';

// The dish in the hand lands where it is let go. Place decides, never speed. Distances are in tiles.

const COMMIT_DISTANCE = 0.4;
/** Less than this is a trembling hand, and has no direction yet. */
const SLACK = 0.06;
/**
 * How far from the cloth's edge a strip's fold becomes a half's, and turns back into a strip's.
 * Both are late in the third tile, so that a long flick still folds one strip.
 */
export const HALF_FROM = { going: 2.83, returning: 2.67 };

/** A tile being held. */
export interface Grip {
  /** The cloth as it lay at the press. */
  readonly pose: Pose;
  readonly cell: Cell;
  /** Whether the held side is to land on top. */
  readonly over: boolean;
  /** Both are on the mat, at the height of the held tile. */
  readonly start: Point;
  readonly pointer: Point;
  readonly wheelNotches: number;
  /** The way in which it has been carried far enough for a fold in half. */
  readonly halfToward: Direction | null;
  readonly knownChoices: Map<string, Step[]>;
}

/** What a grip would do if it were let go. */
export interface Reading {
  readonly toward: Direction;
  /** Null where the cloth will not give. */
  readonly step: Step | null;
  /** For an edge tile of a cloth four long: the two folds that it can make. `step` is one of them. */
  readonly sweep: { readonly strip: Step; readonly half: Step } | null;
  readonly slide: Cell;
  /** How far the pointer has gone that way, and how far aside. */
  readonly distance: number;
  readonly aside: number;
  readonly commits: boolean;
}

export function gripAt(pose: Pose, ray: Ray, over: boolean): Grip | null {
  const cell = cellAt(pose, ray);
  if (!cell) return null;
  const start = ray(topOfCell(pose, cell).z);
  return {
    pose,
    cell,
    over,
    start,
    pointer: start,
    wheelNotches: 0,
    halfToward: null,
    knownChoices: new Map(),
  };
}

export function dragged(grip: Grip, ray: Ray): Grip {
  const moved = { ...grip, pointer: ray(topOfCell(grip.pose, grip.cell).z) };
  const { toward } = dragOf(moved);
  const axis = AXIS_OF[toward];
  const onCloth = moved.pointer[axis] - grip.pose.place[axis];
  const fromEdge = SIGN_OF[toward] > 0 ? onCloth : SIDE - onCloth;
  const least = grip.halfToward === toward ? HALF_FROM.returning : HALF_FROM.going;
  return { ...moved, halfToward: canSweep(grip, toward) && fromEdge > least ? toward : null };
}

export function wheeled(grip: Grip, notches: number): Grip {
  return { ...grip, wheelNotches: grip.wheelNotches + notches };
}

export function readGrip(grip: Grip): Reading | null {
  const { toward, distance, aside } = dragOf(grip);
  if (distance < SLACK) return null;

  const axis = AXIS_OF[toward];
  const stepOver = (line: number): Step | null => {
    const choices = choicesFor(grip, { toward, line, over: grip.over });
    // The wheel goes round the choices whichever way it is turned, and back when it is turned back.
    return choices[Math.abs(grip.wheelNotches) % choices.length] ?? null;
  };
  const strip = stepOver(grip.cell[axis] + (SIGN_OF[toward] > 0 ? 1 : 0));
  const half = canSweep(grip, toward) ? stepOver(SIDE / 2) : null;
  const step = grip.halfToward ? half : strip;
  const slides = step !== null && step.move.toward !== toward;
  return {
    toward,
    step,
    sweep: strip && half && { strip, half },
    slide: slides ? along(ORIGIN, axis, SIGN_OF[toward]) : ORIGIN,
    distance,
    aside,
    commits: step !== null && distance >= COMMIT_DISTANCE,
  };
}

function dragOf({ start, pointer }: Grip): Pick<Reading, 'toward' | 'distance' | 'aside'> {
  const [east, south] = [pointer.x - start.x, pointer.y - start.y];
  return Math.abs(east) >= Math.abs(south)
    ? { toward: east > 0 ? 'E' : 'W', distance: Math.abs(east), aside: south }
    : { toward: south > 0 ? 'S' : 'N', distance: Math.abs(south), aside: east };
}

/** An edge tile of a cloth four long can be carried inward past its neighbour. */
function canSweep({ pose, cell }: Grip, toward: Direction): boolean {
  const axis = AXIS_OF[toward];
  return extentOf(pose.cloth)[axis] === SIDE && cell[axis] === (SIGN_OF[toward] > 0 ? 0 : SIDE - 1);
}

/** A mouse moves a thousand times a second, so they are worked out once for each grip. */
function choicesFor({ pose, cell, knownChoices }: Grip, move: Move): Step[] {
  const key = `${move.toward} ${move.line} ${move.over}`;
  const choices = knownChoices.get(key) ?? findChoices(pose.cloth, cell, move);
  knownChoices.set(key, choices);
  return choices;
}

/** The steps that carry the held tile over this line: the usual one first, then the wheel's. */
function findChoices(cloth: Cloth, cell: Cell, move: Move): Step[] {
  const whole = stepOf(cloth, move);
  const partial = flapsFrom(cloth, cell, move).filter((step) => step.flap !== whole.flap);
  if (isTurnOver(whole)) return partial;

  const length = extentOf(cloth)[AXIS_OF[move.toward]];
  const held = SIGN_OF[move.toward] > 0 ? move.line : length - move.line;
  // A larger side does not swing: it slides, and the far strip rolls to its other face.
  const rolled = { toward: OPPOSITE[move.toward], line: move.line, over: !move.over };
  return [2 * held > length ? stepOf(cloth, rolled) : whole, ...partial.reverse()];
}

/** From the middle of a tile to where its hinges begin. */
const FACE = 0.5 - INSET;
/** A press this far from a face, 0.4 outside the cloth's cells, still takes the nearest tile. */
const REACH = 0.4 + INSET;

/** The cell that a line of sight meets, by the engine's cloth and never by the moving mesh. */
export function cellAt(pose: Pose, ray: Ray): Cell | null {
  const candidates = grid(extentOf(pose.cloth), (cell) => {
    const top = topOfCell(pose, cell);
    const distanceAt = (z: number): number => {
      const { x, y } = ray(z);
      return Math.hypot(
        Math.max(0, Math.abs(x - top.x) - FACE),
        Math.max(0, Math.abs(y - top.y) - FACE),
      );
    };
    return { cell, height: top.z, toTop: distanceAt(top.z), toFoot: distanceAt(0) };
  }).flat();
  const [nearest] = candidates.sort((a, b) => a.toTop - b.toTop || b.height - a.height);
  // The side of a tall stack can be seen far below its top.
  return Math.min(nearest.toTop, nearest.toFoot) <= REACH ? nearest.cell : null;
}
