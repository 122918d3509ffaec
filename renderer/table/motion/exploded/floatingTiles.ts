import {
  type Axis,
  type Cell,
  type Cloth,
  cellsOf,
  extentOf,
  type PerAxis,
} from '../../../../engine/cloth/cloth.ts';
import { AXIS_OF, isTurnOver, SIGN_OF, type Step } from '../../../../engine/cloth/move.ts';
import { ALL_TILES, has, type Tile, tilesOf } from '../../../../engine/cloth/tiles.ts';
import { clamp, mix, type Point } from '../../layout/geometry.ts';
import { memoized } from '../memoized.ts';
import { progressOf } from '../motionState.ts';
import { levelsOf } from '../pile.ts';

/** In tiles: `x` runs east, `y` south and `z` up. */
export interface Vector extends Point {
  readonly z: number;
}

/**
 * The exploded view looks from the south-east, with rows kept level so that dishes stay upright. A
 * step south is seen this far to the left, and this far down.
 */
export const SLANT = { left: 0.42, down: 0.64 };

export function slanted({ x, y, z }: Vector): Point {
  return { x: x - SLANT.left * y, y: SLANT.down * y - z };
}

export function moved(from: Vector, way: Vector, distance: number): Vector {
  return {
    x: from.x + way.x * distance,
    y: from.y + way.y * distance,
    z: from.z + way.z * distance,
  };
}

export function between(from: Vector, to: Vector, share: number): Vector {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), z: mix(from.z, to.z, share) };
}

/** A tile of the exploded view. */
export interface FloatingTile {
  readonly middle: Vector;
  /** Where the east and the south of its picture point, so that a mirrored tile shows mirrored. */
  readonly axes: PerAxis<Vector>;
}

/** How much of their spacing the layers of a flap keep while it stands upright. */
const FAN = 0.5;

const middlesOf = memoized(spacedOut);

/** Every tile at one moment of a step: from 0, the cloth before it, to π, the cloth after it. */
export function floatingTilesOf(step: Step, angle: number): FloatingTile[] {
  const { before, after, move, flap } = step;
  const axis = AXIS_OF[move.toward];
  const cells = cellsOf(before);
  // A cloth that is turned over stays in its place.
  const line = isTurnOver(step) ? extentOf(before)[axis] / 2 : move.line;
  /** How much a point of the flap rises, for each tile that it lay east or south of the line. */
  const slope = (move.over ? -1 : 1) * SIGN_OF[move.toward] * Math.sin(angle);
  const heights = tilesOf(flap).map((tile) => middlesOf(before)[tile].z);
  const flapHeight = (Math.min(...heights) + Math.max(...heights)) / 2;

  return middlesOf(before).map((from, tile) => {
    const middle = between(from, middlesOf(after)[tile], progressOf(angle));
    const axes = { x: axisOf(before, tile, 'x'), y: axisOf(before, tile, 'y') };
    if (!has(flap, tile)) return { middle, axes };
    const sign = axes[axis][axis];
    const turned = { ...axes[axis], [axis]: sign * Math.cos(angle), z: sign * slope };
    return {
      middle: {
        ...middle,
        [axis]: middle[axis] - FAN * slope * (from.z - flapHeight),
        z: middle.z + slope * (cells[tile][axis] + 0.5 - line),
      },
      axes: { ...axes, [axis]: turned },
    };
  });
}

/** The corners of a tile's picture: north-west, north-east, south-west and south-east. */
export function cornersOf({ middle, axes }: FloatingTile): Vector[] {
  return [-0.5, 0.5].flatMap((south) =>
    [-0.5, 0.5].map((east) => moved(moved(middle, axes.x, east), axes.y, south)),
  );
}

function axisOf({ mirrored }: Cloth, tile: Tile, axis: Axis): Vector {
  return { x: 0, y: 0, z: 0, [axis]: has(mirrored[axis], tile) ? -1 : 1 };
}

/** The gap, in tiles, between a layer and the nearest one that it would hide. */
const GAP = 0.05;
/** Layers that would hide nothing must still be seen to lie apart. */
const LEAST_GAP = SLANT.down + GAP;
/** A low stack's gaps grow by up to this much, until it is this many times as tall as wide. */
const SPARE = { most: 0.7, tallness: 1.9 };

/** The middle of each tile, with the layers so far apart that none hides another. */
function spacedOut(cloth: Cloth): Vector[] {
  const cells = cellsOf(cloth);
  const levels = levelsOf(cloth);
  const heights = leastHeights(cells, levels);
  const { x: columns, y: rows } = extentOf(cloth);
  const room = SPARE.tallness * (columns + SLANT.left * rows) - SLANT.down * rows;
  const spare = clamp((room - Math.max(...heights)) / heights.length, 0, SPARE.most);
  return cells.map(({ x, y }, tile) => ({
    x: x + 0.5,
    y: y + 0.5,
    z: heights[levels[tile]] + spare * levels[tile],
  }));
}

/** The lowest height for each level at which it hides no tile below. */
function leastHeights(cells: readonly Cell[], levels: readonly number[]): number[] {
  const heights = [0];
  for (let level = 1; level <= Math.max(...levels); level++) {
    const layer = ALL_TILES.filter((tile) => levels[tile] === level);
    const needs = ALL_TILES.filter((tile) => levels[tile] < level).flatMap((lower) =>
      layer.map((upper) => heights[levels[lower]] + clearance(cells[upper], cells[lower]) + GAP),
    );
    heights.push(Math.max(heights[level - 1] + LEAST_GAP, ...needs));
  }
  return heights;
}

/** The height above a lower tile from which on an upper one no longer hides any of it. */
function clearance(upper: Cell, lower: Cell): number {
  // As a tile rises it seems to slide north and west over the layers below, here counted in rows.
  const [east, south] = [upper.x - lower.x, upper.y - lower.y];
  const arrives = Math.max(south - 1, (east - 1) / SLANT.left);
  const leaves = Math.min(south + 1, (east + 1) / SLANT.left);
  return arrives < leaves ? SLANT.down * leaves : -Infinity;
}
