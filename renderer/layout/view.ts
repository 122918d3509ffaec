import type { Point } from './geometry.ts';

/** How far above the table the lowest layer of a cloth lies, in tiles. */
export const FLOOR = 0.03;

/** The view is oblique: cells stay square, and a unit of height shifts a point this far. */
export const LEAN: Point = { x: -0.25, y: -0.45 };

/** Where a point at height `z` is seen, in tiles. */
export function seenAt({ x, y }: Point, z: number): Point {
  return { x: x + LEAN.x * z, y: y + LEAN.y * z };
}
