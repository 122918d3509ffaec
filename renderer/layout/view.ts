import type { Point } from './geometry.ts';

/** The height from one layer of cloth to the next, in tiles. With more, hinges cross. */
export const LAYER = 0.03;

/** The view is oblique: cells stay square, and a unit of height shifts a point this far. */
export const LEAN: Point = { x: -0.25, y: -0.45 };

const PEEK = 0.2;
const PEEK_DEPTH = 1.8 * LAYER;

/**
 * Heights as they are shown. The lowest layers are spread apart, so that a tucked flap peeks out.
 * Higher always stays higher, so the order of the layers is untouched.
 */
export function shownHeight(z: number): number {
  return z + PEEK * (1 - Math.exp(-Math.max(0, z - LAYER) / PEEK_DEPTH));
}

/** Where a point at height `z` is seen, in tiles. */
export function seenAt({ x, y }: Point, z: number): Point {
  const height = shownHeight(z);
  return { x: x + LEAN.x * height, y: y + LEAN.y * height };
}
