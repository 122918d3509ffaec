import type { Point } from './geometry.ts';

/** One lamp hangs to the north-west. A thing's shadow falls this far aside for each tile of height. */
export const SHADOW_SLANT: Point = { x: 0.34, y: 0.14 };
