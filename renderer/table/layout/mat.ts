import { SIDE } from '../../../engine/cloth/tiles.ts';
import {
  type Facing,
  type Point,
  type Rect,
  turnedAbout,
  turnedRect,
  UPRIGHT,
} from './geometry.ts';

/** Room around the flat cloth, in tiles, for flaps that rise. */
const MARGIN = 0.35;

export const MAT_TILES = SIDE + 2 * MARGIN;

/** A mat on the screen, in CSS pixels, as it lies before its seat is turned. */
export interface MatFrame {
  readonly rect: Rect;
  /** The north-west corner of the flat cloth. */
  readonly origin: Point;
  readonly tile: number;
  readonly facing: Facing;
}

export function matFrame({ x, y }: Point, side: number, facing: Facing = UPRIGHT): MatFrame {
  const tile = side / MAT_TILES;
  return {
    rect: { x, y, width: side, height: side },
    origin: { x: x + MARGIN * tile, y: y + MARGIN * tile },
    tile,
    facing,
  };
}

export function toTiles({ origin, tile, facing }: MatFrame, pixel: Point): Point {
  const { x, y } = turnedAbout(facing.pivot, pixel, -facing.turns);
  return { x: (x - origin.x) / tile, y: (y - origin.y) / tile };
}

export function toPixels({ origin, tile, facing }: MatFrame, point: Point): Point {
  const unturned = { x: origin.x + point.x * tile, y: origin.y + point.y * tile };
  return turnedAbout(facing.pivot, unturned, facing.turns);
}

export function rectToPixels(
  { origin, tile, facing }: MatFrame,
  { x, y, width, height }: Rect,
): Rect {
  const corner = { x: origin.x + x * tile, y: origin.y + y * tile };
  return turnedRect({ ...corner, width: width * tile, height: height * tile }, facing);
}

/** The middle of the mat, where it is seen. */
export function middleOf(frame: MatFrame): Point {
  return toPixels(frame, { x: SIDE / 2, y: SIDE / 2 });
}

export function isOnMat(frame: MatFrame, pixel: Point): boolean {
  const { x, y } = toTiles(frame, pixel);
  return Math.max(Math.abs(x - SIDE / 2), Math.abs(y - SIDE / 2)) <= MAT_TILES / 2;
}

/** How far above the table the lowest layer of a cloth lies, in tiles. */
export const FLOOR = 0.03;

/** The view is oblique: cells stay square, and a unit of height shifts a point this far. */
export const LEAN: Point = { x: -0.25, y: -0.45 };

/** Where a point at height `z` is seen, in tiles. */
export function seenAt({ x, y }: Point, z: number): Point {
  return { x: x + LEAN.x * z, y: y + LEAN.y * z };
}

// Where the dishes lie on the flat cloth, in tiles.

/** A dish fits a disc this wide. */
export const DISH = 0.72;
/** A dish on the edge sits this much further in, clear of the hem. */
const NUDGE = 0.04;

/** The middle of the dishes in one column or row. */
export function dishMiddle(index: number): number {
  const inward = Number(index === 0) - Number(index === SIDE - 1);
  return index + 0.5 + inward * NUDGE;
}
