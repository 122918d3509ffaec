import { mix } from '../layout/geometry.ts';
import type { Grid } from './grid.ts';
import type { MotionState } from './motionState.ts';
import { spacingOf } from './stepGeometry.ts';

// The hem is a band that stands on the cloth's border, and gives each layer an edge that can be seen.
// Its vertices follow those of the grid, two for each on the border.

/** In tiles, where the layers leave room for it. */
const THICKEST = 0.05;
const SHARE_OF_SPACING = 0.72;
/** Light above and dark below, so that a line runs between two layers. */
const SHADES = { upper: 2.6, lower: 0.25 };

/** The vertex of the grid at which each vertex of the hem stands. */
export function hemRoots({ border }: Grid): number[] {
  return border.flatMap((vertex) => [vertex, vertex]);
}

export function hemTriangles({ border, vertices }: Grid): number[] {
  return border.flatMap((_, index) => {
    const here = vertices + 2 * index;
    const next = vertices + 2 * ((index + 1) % border.length);
    return [here, here + 1, next, next, here + 1, next + 1];
  });
}

/** The values of every vertex, those of the grid first. */
export interface ClothVertices {
  readonly positions: Float32Array;
  readonly depths: Float32Array;
  readonly normals: Float32Array;
  readonly shades: Float32Array;
}

/** Writes the hem's vertices from those of the grid. */
export function placeHem(state: MotionState, grid: Grid, out: ClothVertices): void {
  const { positions, depths, normals, shades } = out;

  const half = Math.min(THICKEST, SHARE_OF_SPACING * spacingOf(state)) / 2;

  grid.border.forEach((root, index) => {
    const from = 3 * root;
    const length = Math.sqrt(normals[from] ** 2 + normals[from + 1] ** 2 + normals[from + 2] ** 2);
    for (let side = 0; side < 2; side++) {
      const vertex = grid.vertices + 2 * index + side;
      const offset = ((2 * side - 1) * half) / length;
      for (let axis = 0; axis < 3; axis++) {
        positions[3 * vertex + axis] = positions[from + axis] + offset * normals[from + axis];
        // Both faces of the band are lit alike, as an edge that faces the player.
        normals[3 * vertex + axis] = axis === 1 ? 1 : 0;
      }
      const rise = offset * normals[from + 2];
      depths[vertex] = depths[root] + rise;
      shades[vertex] = mix(SHADES.lower, SHADES.upper, 0.5 + rise / (2 * half));
    }
  });
}
