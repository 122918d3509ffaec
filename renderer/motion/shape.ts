import { across } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, isOnStartingSide, SIGN_OF } from '../../engine/cloth/move.ts';
import { ALL_TILES, has } from '../../engine/cloth/tiles.ts';
import { mix, type Point } from '../layout/geometry.ts';
import { LAYER } from '../layout/view.ts';
import { flatPosition, TILE_QUADS, tileVertex } from './grid.ts';
import { bridgeHinges } from './hinges.ts';
import { rigOf } from './rig.ts';
import type { Swing } from './swing.ts';

/** Beyond this a flap would bend into the cloth. */
export const MOST_BEND = 0.5;

/** One moment of a swing. The picture of a cloth is a function of this and nothing else. */
export interface Figure {
  readonly swing: Swing;
  /** From 0, the cloth before the step, to π, the cloth after it. */
  readonly angle: number;
  /** How far the flap's tip leads its root, or trails it if negative. */
  readonly bend: number;
}

/** How much of the way across a point on the flap has come, from 0 to 1. */
export function progressOf(angle: number): number {
  return (1 - Math.cos(angle)) / 2;
}

/** Where the cells of the cloth before the step lie on the mat at this moment. */
export function offsetOf({ swing: { step, from, to }, angle }: Figure): Point {
  const progress = progressOf(angle);
  return {
    x: mix(from.x, to.x - step.shift.x, progress),
    y: mix(from.y, to.y - step.shift.y, progress),
  };
}

/**
 * Writes x, y and z of every vertex of the grid, in tiles from the mat's origin. Returns how far
 * the cloth had to be lifted to clear the table, as it is while a flap passes under.
 */
export function shapeCloth(figure: Figure, positions: Float32Array): number {
  placeTiles(figure, positions);
  bridgeHinges(positions);

  let lowest = Infinity;
  for (let index = 2; index < positions.length; index += 3)
    lowest = Math.min(lowest, positions[index]);
  const lift = LAYER - lowest;
  const offset = offsetOf(figure);
  for (let index = 0; index < positions.length; index += 3) {
    positions[index] += offset.x;
    positions[index + 1] += offset.y;
    positions[index + 2] += lift;
  }
  return lift;
}

function placeTiles({ swing: { step }, angle, bend }: Figure, positions: Float32Array): void {
  const { cells, heights, axisHeight, flapLength, parting } = rigOf(step);
  const { move, before } = step;
  const axis = AXIS_OF[move.toward];
  const forward = SIGN_OF[move.toward];
  const up = move.over ? 1 : -1;
  const [alongIndex, acrossIndex] = axis === 'x' ? [0, 1] : [1, 0];
  const progress = progressOf(angle);
  const rise = Math.sin(angle);
  const axisZ = mix(axisHeight[0], axisHeight[1], progress);

  for (const tile of ALL_TILES) {
    const [z0, z1] = [heights[0][tile], heights[1][tile]];
    const travels = has(step.flap, tile);
    const fromAxis = up * mix(z0 - axisHeight[0], axisHeight[1] - z1, progress);
    const aside = (isOnStartingSide(cells[tile], move) ? -forward : forward) * parting * rise;
    const inCell = (direction: typeof axis, line: number): number => {
      const mirroredLine = has(before.mirrored[direction], tile) ? TILE_QUADS - line : line;
      return cells[tile][direction] + flatPosition(mirroredLine);
    };

    for (let alongLine = 0; alongLine <= TILE_QUADS; alongLine++) {
      let along = inCell(axis, alongLine) + aside;
      let z = mix(z0, z1, progress);
      if (travels) {
        const reach = forward * (move.line - inCell(axis, alongLine));
        const turn = angle + (bend * rise * reach) / flapLength;
        along = move.line + forward * (fromAxis * Math.sin(turn) - reach * Math.cos(turn));
        z = axisZ + up * (reach * Math.sin(turn) + fromAxis * Math.cos(turn));
      }
      for (let acrossLine = 0; acrossLine <= TILE_QUADS; acrossLine++) {
        const vertex =
          axis === 'x'
            ? tileVertex(tile, alongLine, acrossLine)
            : tileVertex(tile, acrossLine, alongLine);
        positions[3 * vertex + alongIndex] = along;
        positions[3 * vertex + acrossIndex] = inCell(across(axis), acrossLine);
        positions[3 * vertex + 2] = z;
      }
    }
  }
}
