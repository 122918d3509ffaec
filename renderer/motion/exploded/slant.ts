import { mix, type Point } from '../../layout/geometry.ts';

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
