import { AXIS_OF, isTurnOver, SIGN_OF } from '../../../engine/cloth/move.ts';
import { SIDE } from '../../../engine/cloth/tiles.ts';
import { FLOOR } from '../layout/mat.ts';
import type { Grid } from './grid.ts';
import { bridgeHinges } from './hinges.ts';
import { type MotionState, offsetOf, overlapOf, type Stir } from './motionState.ts';
import { LOOSEST } from './pile.ts';
import { spacingOf } from './stepGeometry.ts';
import { placeTiles } from './vertices.ts';

/** The vertices of one cloth, rewritten for each state of its motion. */
export class Shape {
  /** x, y and z of every vertex of the grid, in tiles from the mat's origin. */
  readonly positions: Float32Array;
  /**
   * Each vertex's height before `displaceCloth`. It orders the layers as the true height does, but
   * is level across a panel, so a flat shadow can be drawn between two layers.
   */
  readonly depths: Float32Array;
  /** How far the cloth had to be lifted to clear the table, as it is while a flap passes under. */
  lift = 0;

  constructor(readonly grid: Grid) {
    this.positions = new Float32Array(3 * grid.vertices);
    this.depths = new Float32Array(grid.vertices);
  }

  update(state: MotionState): this {
    placeTiles(state, this.grid, this.positions);
    bridgeHinges(this.grid, this.positions);
    this.layOnMat(state);
    displaceCloth(state, this.positions);
    this.clearTable();
    return this;
  }

  private layOnMat({ transition, angle }: MotionState): void {
    const { positions, depths } = this;
    const { x, y } = offsetOf(transition, angle);
    for (let vertex = 0; vertex < depths.length; vertex++) {
      positions[3 * vertex] += x;
      positions[3 * vertex + 1] += y;
      depths[vertex] = positions[3 * vertex + 2];
    }
  }

  private clearTable(): void {
    const { positions, depths } = this;
    let lowest = Infinity;
    for (let vertex = 0; vertex < depths.length; vertex++)
      lowest = Math.min(lowest, depths[vertex], positions[3 * vertex + 2]);
    const lift = FLOOR - lowest;
    for (let vertex = 0; vertex < depths.length; vertex++) {
      positions[3 * vertex + 2] += lift;
      depths[vertex] += lift;
    }
    this.lift = lift;
  }
}

// A displacement raises all layers at a spot of the mat by the same amount, so it cannot change
// their order. Lengths are in tiles.

/** Linen does not lie quite flat: it swells between its creases, in some cells more than in others. */
export const LOFT = 0.042;
const SWELLS = [0.9, 0.55, 1, 0.7, 0.6, 1, 0.5, 0.95, 0.8, 0.65, 0.9, 0.5, 1, 0.75, 0.55, 0.85];
/** A flap that is lifted takes the cloth beside its crease up with it. */
const CREASE_LIFT = 0.09;
const CREASE_LIFT_REACH = 1.3;
/** A cloth that is lifted for a flap to pass under hangs down from the crease. */
const DROOP = 0.055;
const STIR_REACH = 1.05;
const RIPPLE_HEIGHT = 0.14;
const RIPPLE_REACH = 2.1;
const RIPPLE_LENGTH = 1.9;
/** The wave runs from the north-west corner this far. */
const RIPPLE_RUN = 5.7;

function displaceCloth(state: MotionState, positions: Float32Array): void {
  // A stack that is pressed together gives less, and has less room between its layers to do so.
  const give = spacingOf(state) / LOOSEST;
  raiseLoft(LOFT * give ** 2, positions);
  if (state.angle > 0 && !isTurnOver(state.transition.step)) followFlap(state, give, positions);
  for (const stir of state.stirs) raiseStir(stir, give, positions);
  if (state.ripple > 0) raiseRipple(state.ripple, give, positions);
}

function raiseLoft(height: number, positions: Float32Array): void {
  for (let at = 0; at < positions.length; at += 3) {
    const x = positions[at];
    const y = positions[at + 1];
    const column = Math.floor(x);
    const row = Math.floor(y);
    const swell = SWELLS[(SIDE * row + column + 4 * SWELLS.length) % SWELLS.length];
    positions[at + 2] += height * swell * arch(x - column) * arch(y - row);
  }
}

/** Rises from nothing at 0 to 1 in the middle, and falls to nothing at 1. */
function arch(share: number): number {
  return 4 * share * (1 - share);
}

function followFlap(state: MotionState, give: number, positions: Float32Array): void {
  const { transition, angle } = state;
  const { toward, line, over } = transition.step.move;
  const axis = AXIS_OF[toward];
  const crease = line + offsetOf(transition, angle)[axis];
  const alongIndex = axis === 'x' ? 0 : 1;
  const forward = SIGN_OF[toward];
  const rise = give * Math.sin(angle) * (1 - overlapOf(state));
  for (let at = 0; at < positions.length; at += 3) {
    const beyond = forward * (positions[at + alongIndex] - crease);
    positions[at + 2] += over
      ? rise * CREASE_LIFT * bell((beyond / CREASE_LIFT_REACH) ** 2)
      : -rise * DROOP * Math.max(0, Math.min(beyond, 3)) ** 2;
  }
}

function raiseStir({ x, y, height }: Stir, give: number, positions: Float32Array): void {
  for (let at = 0; at < positions.length; at += 3) {
    const squaredDistance = (positions[at] - x) ** 2 + (positions[at + 1] - y) ** 2;
    positions[at + 2] += give * height * bell(squaredDistance / STIR_REACH ** 2);
  }
}

function raiseRipple(ripple: number, give: number, positions: Float32Array): void {
  const crest = ripple * (RIPPLE_RUN + 2 * RIPPLE_REACH) - RIPPLE_REACH;
  const height = give * RIPPLE_HEIGHT * (1 - ripple ** 2);
  for (let at = 0; at < positions.length; at += 3) {
    const behind = crest - (0.8 * positions[at] + 0.6 * positions[at + 1]);
    const wave = Math.cos((Math.PI * behind) / RIPPLE_LENGTH) ** 2;
    positions[at + 2] += height * wave * bell((behind / RIPPLE_REACH) ** 2);
  }
}

/** Falls smoothly from 1 in the middle to nothing at a distance of 1. */
function bell(squaredDistance: number): number {
  return squaredDistance < 1 ? (1 - squaredDistance) ** 2 : 0;
}
