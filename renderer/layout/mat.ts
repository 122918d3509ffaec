import { SIDE } from '../../engine/cloth/tiles.ts';
import type { Point, Rect } from './geometry.ts';

/** Room around the flat cloth, in tiles, for flaps that rise. */
const MARGIN = 0.35;

export const MAT_TILES = SIDE + 2 * MARGIN;

/** A mat on the screen, in CSS pixels. */
export interface MatFrame {
  readonly rect: Rect;
  /** The north-west corner of the flat cloth. */
  readonly origin: Point;
  readonly tile: number;
}

export function matFrame({ x, y }: Point, side: number): MatFrame {
  const tile = side / MAT_TILES;
  return {
    rect: { x, y, width: side, height: side },
    origin: { x: x + MARGIN * tile, y: y + MARGIN * tile },
    tile,
  };
}

export function toTiles({ origin, tile }: MatFrame, pixel: Point): Point {
  return { x: (pixel.x - origin.x) / tile, y: (pixel.y - origin.y) / tile };
}

export function toPixels({ origin, tile }: MatFrame, point: Point): Point {
  return { x: origin.x + point.x * tile, y: origin.y + point.y * tile };
}
