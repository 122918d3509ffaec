import { across } from '../../../engine/cloth/cloth.ts';
import { AXIS_OF, isOnStartingSide, SIGN_OF } from '../../../engine/cloth/move.ts';
import { ALL_TILES, has } from '../../../engine/cloth/tiles.ts';
import { clamp, mix } from '../layout/geometry.ts';
import type { Grid } from './grid.ts';
import { MOST_BEND, type MotionState, progressOf } from './motionState.ts';
import { geometryOf, type StepGeometry } from './stepGeometry.ts';

/** A curl stretches a flap's outer layers by at most this share, so a thick flap is stiff. */
const MOST_STRETCH = 0.1;
/** This many cells from the hand, a flap has most of its sag. */
const SAG_REACH = 1.9;
/** The tip of a longer flap sags no further than that of one this long. */
const SAG_LENGTH = 1.25;

/** Writes the vertices of all tiles, in the cells of the cloth before the step. */
export function placeTiles(state: MotionState, grid: Grid, positions: Float32Array): void {
  const { angle } = state;
  const { move, before, flap } = state.transition.step;
  const geometry = geometryOf(state.transition.step);
  const { cells, layerings, axisHeight } = geometry;
  const axis = AXIS_OF[move.toward];
  const crossAxis = across(axis);
  const forward = SIGN_OF[move.toward];
  const up = move.over ? 1 : -1;
  const alongIndex = axis === 'x' ? 0 : 1;
  const [alongStride, acrossStride] = axis === 'x' ? [1, grid.lines] : [grid.lines, 1];
  const progress = progressOf(angle);
  const axisZ = mix(axisHeight[0], axisHeight[1], progress);
  const parting = geometry.parting * Math.sin(angle);
  const inCell = (line: number, isMirrored: boolean): number =>
    grid.flatPosition(isMirrored ? grid.tileQuads - line : line);

  for (const tile of ALL_TILES) {
    const cell = cells[tile];
    const z0 = layerings[0].heights[tile];
    const z1 = layerings[1].heights[tile];
    const travels = has(flap, tile);
    const fromAxis = up * mix(z0 - axisHeight[0], axisHeight[1] - z1, progress);
    const aside = (isOnStartingSide(cell, move) ? -forward : forward) * parting;

    for (let acrossLine = 0; acrossLine <= grid.tileQuads; acrossLine++) {
      const sideways = cell[crossAxis] + inCell(acrossLine, has(before.mirrored[crossAxis], tile));
      const curvature = travels ? curvatureAt(sideways, state, geometry) : 0;

      for (let alongLine = 0; alongLine <= grid.tileQuads; alongLine++) {
        const along = cell[axis] + inCell(alongLine, has(before.mirrored[axis], tile));
        const at =
          3 * (grid.tileVertex(tile, 0, 0) + alongLine * alongStride + acrossLine * acrossStride);
        positions[at + 1 - alongIndex] = sideways;
        if (!travels) {
          positions[at + alongIndex] = along + aside;
          positions[at + 2] = mix(z0, z1, progress);
          continue;
        }
        // The flap is an arc that leaves the axis at the state's angle, and its layers are parallel.
        const reach = forward * (move.line - along);
        const halfCurl = (curvature * reach) / 2;
        const chord = halfCurl === 0 ? reach : (reach * Math.sin(halfCurl)) / halfCurl;
        const chordTurn = angle + halfCurl;
        const turn = chordTurn + halfCurl;
        positions[at + alongIndex] =
          move.line + forward * (fromAxis * Math.sin(turn) - chord * Math.cos(chordTurn));
        positions[at + 2] = axisZ + up * (chord * Math.sin(chordTurn) + fromAxis * Math.cos(turn));
      }
    }
  }
}

/** Each slice of the flap curls in a plane of its own, so slices can never meet. */
function curvatureAt(
  sideways: number,
  { angle, bend, sag, grip }: MotionState,
  geometry: StepGeometry,
): number {
  const { flapLength, flapOffset } = geometry;
  const slack = 1 - Math.exp(-(((sideways - grip) / SAG_REACH) ** 2));
  const share = (bend + sag * slack * Math.min(1, SAG_LENGTH / flapLength)) / MOST_BEND;
  const tightest = Math.min((2 * MOST_BEND) / flapLength, MOST_STRETCH / flapOffset);
  return clamp(share, -1, 1) * tightest * Math.sin(angle);
}

/** Bridges the gaps between tiles with cubic Béziers that continue the cloth on both sides. */
export function bridgeHinges(grid: Grid, positions: Float32Array): void {
  for (const { first, stride } of grid.hingeRuns)
    bridge(positions, 3 * first, 3 * stride, grid.hingeQuads);
}

function bridge(positions: Float32Array, start: number, stride: number, quads: number): void {
  const end = start + quads * stride;
  const before = start - stride;
  const after = end + stride;
  const lengthBefore = distance(positions, before, start);
  const lengthAfter = distance(positions, end, after);

  let dot = 0;
  for (let axis = 0; axis < 3; axis++) {
    const arriving = positions[start + axis] - positions[before + axis];
    dot += arriving * (positions[after + axis] - positions[end + axis]);
  }
  const cosHalfTurn = Math.sqrt(Math.max(0, (1 + dot / (lengthBefore * lengthAfter)) / 2));
  // With handles of this length the curve is as near to a circle's arc as a cubic gets.
  const handle = (2 * distance(positions, start, end)) / (3 * (1 + cosHalfTurn));

  for (let axis = 0; axis < 3; axis++) {
    const p0 = positions[start + axis];
    const p3 = positions[end + axis];
    const p1 = p0 + (handle * (p0 - positions[before + axis])) / lengthBefore;
    const p2 = p3 + (handle * (p3 - positions[after + axis])) / lengthAfter;
    for (let quad = 1; quad < quads; quad++) {
      const t = quad / quads;
      const s = 1 - t;
      positions[start + quad * stride + axis] =
        s * s * s * p0 + 3 * s * s * t * p1 + 3 * s * t * t * p2 + t * t * t * p3;
    }
  }
}

function distance(positions: Float32Array, from: number, to: number): number {
  const x = positions[to] - positions[from];
  const y = positions[to + 1] - positions[from + 1];
  const z = positions[to + 2] - positions[from + 2];
  return Math.sqrt(x * x + y * y + z * z);
}
