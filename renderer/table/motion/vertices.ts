import { across } from '../../../engine/cloth/cloth.ts';
import { AXIS_OF, isOnStartingSide, SIGN_OF } from '../../../engine/cloth/move.ts';
import type { Tile } from '../../../engine/cloth/tiles.ts';
import { ALL_TILES, has, sizeOf } from '../../../engine/cloth/tiles.ts';
import { mix } from '../layout/geometry.ts';
import type { Grid } from './grid.ts';
import type { Swing } from './motionState.ts';
import { MOST_BEND, type MotionState, overlapOf, settlingOf } from './motionState.ts';
import { LOOSEST } from './pile.ts';
import { geometryOf } from './stepGeometry.ts';

/** A curl stretches a flap's outer layers by at most this share, so a thick flap is stiff. */
const MOST_STRETCH = 0.13;
/** This many cells from the hand, a flap has most of its sag. */
const SAG_REACH = 1.9;
/** The tip of a longer flap sags no further than that of one this long. */
const SAG_LENGTH = 1.3;

/** The curls of two creases add up, so each keeps only this share. */
const SHARED_CURL = 0.4;

/**
 * A slice through a flap, across its crease. It starts `forward` of the first crease and `up` from
 * it, and a heading of 0 lies as the flap lay. Slices are parallel, so they can never meet.
 */
interface Arc {
  readonly line: number;
  readonly forward: number;
  readonly up: number;
  readonly heading: number;
  readonly curvature: number;
}

/** Writes the vertices of all tiles, in the cells of the cloth before the step. */
export function placeTiles(state: MotionState, grid: Grid, positions: Float32Array): void {
  const { move, before, flap } = state.transition.step;
  const { cells, layerings, axisHeight, parting } = geometryOf(state.transition.step);
  const axis = AXIS_OF[move.toward];
  const crossAxis = across(axis);
  const forward = SIGN_OF[move.toward];
  const up = move.over ? 1 : -1;
  const alongIndex = axis === 'x' ? 0 : 1;
  const [alongStride, acrossStride] = axis === 'x' ? [1, grid.lines] : [grid.lines, 1];
  const settling = settlingOf(state);
  const axisZ = mix(axisHeight[0], axisHeight[1], settling);
  const swings = swingsOf(state);
  const firstLine = swings[0].step.move.line;
  const lean =
    state.lean *
    (layerings[0].spacing / LOOSEST) ** 2 *
    Math.min(1, 2 * Math.sin(Math.max(state.angle, state.second?.angle ?? 0)));
  const inCell = (line: number, isMirrored: boolean): number =>
    grid.flatPosition(isMirrored ? grid.tileQuads - line : line);

  for (const tile of ALL_TILES) {
    const cell = cells[tile];
    const z0 = layerings[0].heights[tile];
    const z1 = layerings[1].heights[tile];
    // A tile that only the second crease lifts will end the right way up.
    const endFromAxis = (has(flap, tile) ? -1 : 1) * (z1 - axisHeight[1]);
    const fromAxis = up * mix(z0 - axisHeight[0], endFromAxis, settling);
    const aside =
      (isOnStartingSide(cell, move) ? -forward : forward) * parting * Math.sin(state.angle);

    for (let acrossLine = 0; acrossLine <= grid.tileQuads; acrossLine++) {
      const sideways = cell[crossAxis] + inCell(acrossLine, has(before.mirrored[crossAxis], tile));
      const arc = arcOf(tile, sideways, swings, state);

      for (let alongLine = 0; alongLine <= grid.tileQuads; alongLine++) {
        const along = cell[axis] + inCell(alongLine, has(before.mirrored[axis], tile));
        const at =
          3 * (grid.tileVertex(tile, 0, 0) + alongLine * alongStride + acrossLine * acrossStride);
        if (!arc) {
          positions[at + alongIndex] = along + aside;
          positions[at + 1 - alongIndex] = sideways;
          positions[at + 2] = mix(z0, z1, settling);
          continue;
        }

        // The layers of a flap are parallel to its arc.
        const point = followArc(arc, along, forward);
        const rise = point.up + fromAxis * Math.cos(point.heading);
        positions[at + alongIndex] =
          firstLine + forward * (point.forward + fromAxis * Math.sin(point.heading));
        positions[at + 1 - alongIndex] = sideways + lean * Math.max(0, rise);
        positions[at + 2] = axisZ + up * rise;
      }
    }
  }
}

/** The larger flap first, since it carries the smaller. */
function swingsOf({ transition: { step }, angle, second }: MotionState): Swing[] {
  const first = { step, angle };
  if (!second) return [first];
  return sizeOf(second.step.flap) > sizeOf(step.flap) ? [second, first] : [first, second];
}

/** Null for a tile that stays. */
function arcOf(
  tile: Tile,
  sideways: number,
  swings: readonly Swing[],
  state: MotionState,
): Arc | null {
  let arc: Arc | null = null;
  for (const { step, angle } of swings) {
    if (!has(step.flap, tile)) break;
    const { line, toward } = step.move;
    const { flapLength, flapOffset, looseness } = geometryOf(step);
    const slack = 1 - Math.exp(-(((sideways - state.grip) / SAG_REACH) ** 2));
    const sag = state.sag * slack * Math.min(1, SAG_LENGTH / flapLength) * looseness ** 1.5;
    const trailed = angle - sag * Math.sin(angle);
    const tightest = Math.min(
      (2 * MOST_BEND) / flapLength,
      (looseness * MOST_STRETCH) / flapOffset,
    );
    const share = (state.bend / MOST_BEND) * mix(1, SHARED_CURL, overlapOf(state));
    const curvature = share * tightest * Math.sin(trailed);
    const root: Arc = arc
      ? followArc(arc, line, SIGN_OF[toward])
      : { line, forward: 0, up: 0, heading: 0, curvature: 0 };
    // However it curls, the middle of the flap stays where the angle puts it.
    arc = {
      line,
      forward: root.forward,
      up: root.up,
      heading: root.heading + trailed - (curvature * flapLength) / 4,
      curvature: root.curvature + curvature,
    };
  }
  return arc;
}

/** The same arc, from the point of it that lay on this line of the cloth. */
function followArc(arc: Arc, line: number, sign: number): Arc {
  const reach = sign * (arc.line - line);
  const halfCurl = (arc.curvature * reach) / 2;
  const chord = halfCurl === 0 ? reach : (reach * Math.sin(halfCurl)) / halfCurl;
  return {
    line,
    forward: arc.forward - chord * Math.cos(arc.heading + halfCurl),
    up: arc.up + chord * Math.sin(arc.heading + halfCurl),
    heading: arc.heading + 2 * halfCurl,
    curvature: arc.curvature,
  };
}
