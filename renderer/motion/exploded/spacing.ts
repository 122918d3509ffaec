import { type Cell, type Cloth, cellsOf, extentOf } from '../../../engine/cloth/cloth.ts';
import { ALL_TILES } from '../../../engine/cloth/tiles.ts';
import { clamp } from '../../layout/geometry.ts';
import { levelsOf } from '../panels.ts';
import { SLANT, type Vector } from './slant.ts';

/** In tiles, between a layer and the nearest that it would hide. */
const AIR = 0.05;
/** Layers that would hide nothing must still be seen to lie apart. */
const LEAST_GAP = SLANT.down + AIR;
/** A low pile gets more air, up to this much, until it is this many times as tall as it is wide. */
const SPARE = { most: 0.7, tallness: 1.9 };

/** The middle of each tile, with the layers so far apart that none hides another. */
export function spacedOut(cloth: Cloth): Vector[] {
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

/** By level. */
function leastHeights(cells: readonly Cell[], levels: readonly number[]): number[] {
  const heights = [0];
  for (let level = 1; level <= Math.max(...levels); level++) {
    const layer = ALL_TILES.filter((tile) => levels[tile] === level);
    const needs = ALL_TILES.filter((tile) => levels[tile] < level).flatMap((lower) =>
      layer.map((upper) => heights[levels[lower]] + clearance(cells[upper], cells[lower]) + AIR),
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
