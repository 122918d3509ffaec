import { across } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, isOnStartingSide, SIGN_OF } from '../../engine/cloth/move.ts';
import { ALL_TILES, has } from '../../engine/cloth/tiles.ts';
import { clamp, mix } from '../layout/geometry.ts';
import { type Figure, MOST_BEND, progressOf } from './figure.ts';
import type { Grid } from './grid.ts';
import { type Rig, rigOf } from './rig.ts';

/** A curl stretches a flap's outer layers by at most this share, so a thick flap is stiff. */
const MOST_STRETCH = 0.1;
/** This many cells from the hand, a flap has most of its sag. */
const SAG_REACH = 1.9;
/** The tip of a longer flap sags no further than that of one this long. */
const SAG_LENGTH = 1.25;

/** Writes the vertices of all tiles, in the cells of the cloth before the step. */
export function placeTiles(figure: Figure, grid: Grid, positions: Float32Array): void {
  const { angle } = figure;
  const { move, before, flap } = figure.swing.step;
  const rig = rigOf(figure.swing.step);
  const { cells, piles, axisHeight } = rig;
  const axis = AXIS_OF[move.toward];
  const crossAxis = across(axis);
  const forward = SIGN_OF[move.toward];
  const up = move.over ? 1 : -1;
  const alongIndex = axis === 'x' ? 0 : 1;
  const [alongStride, acrossStride] = axis === 'x' ? [1, grid.lines] : [grid.lines, 1];
  const progress = progressOf(angle);
  const axisZ = mix(axisHeight[0], axisHeight[1], progress);
  const parting = rig.parting * Math.sin(angle);
  const inCell = (line: number, isMirrored: boolean): number =>
    grid.flatPosition(isMirrored ? grid.tileQuads - line : line);

  for (const tile of ALL_TILES) {
    const cell = cells[tile];
    const z0 = piles[0].heights[tile];
    const z1 = piles[1].heights[tile];
    const travels = has(flap, tile);
    const fromAxis = up * mix(z0 - axisHeight[0], axisHeight[1] - z1, progress);
    const aside = (isOnStartingSide(cell, move) ? -forward : forward) * parting;

    for (let acrossLine = 0; acrossLine <= grid.tileQuads; acrossLine++) {
      const sideways = cell[crossAxis] + inCell(acrossLine, has(before.mirrored[crossAxis], tile));
      const curvature = travels ? curvatureAt(sideways, figure, rig) : 0;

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
        // The flap is an arc that leaves the axis at the swing's angle, and its layers are parallel.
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

/** Each slice of the flap curls in a plane of its own, so slices cannot meet however they differ. */
function curvatureAt(sideways: number, { angle, bend, sag, grip }: Figure, rig: Rig): number {
  const { flapLength, flapOffset } = rig;
  const slack = 1 - Math.exp(-(((sideways - grip) / SAG_REACH) ** 2));
  const share = (bend + sag * slack * Math.min(1, SAG_LENGTH / flapLength)) / MOST_BEND;
  const tightest = Math.min((2 * MOST_BEND) / flapLength, MOST_STRETCH / flapOffset);
  return clamp(share, -1, 1) * tightest * Math.sin(angle);
}
