import { SIDE } from '../../../engine/cloth/tiles.ts';
import { type Camera, project, type Ray, rayThrough, type Spot, type View } from './camera.ts';
import {
  centreOf,
  type Extent,
  type Facing,
  ORIGIN,
  type Point,
  type Rect,
  turnedAbout,
  UPRIGHT,
} from './geometry.ts';

// In tiles, from the north-west corner of the flat cloth.
/** How far the mat reaches beyond the cloth's cells. */
export const MAT_MARGIN = 0.17;
export const MAT_MIDDLE: Point = { x: SIDE / 2, y: SIDE / 2 };
/** The stars stand in a row behind the mat. */
export const STAR_ROW = -0.24;
const BEHIND_STARS = -0.54;
/** The mat's near corners are round, and so need no room beyond this. */
const NEAR_CORNER: Point = { x: SIDE + 0.05, y: SIDE };

/** How far above the table the lowest layer of a cloth lies. */
export const FLOOR = 0.03;

/** A mat on the screen, and its camera, as they are before its seat is turned. */
export interface MatFrame extends Camera {
  readonly rect: Rect;
  readonly facing: Facing;
}

/** The room that a mat needs, if a tile in its middle is one pixel wide. */
export function matExtent(view: View): Extent & { readonly aboveMiddle: number } {
  const camera = { view, target: MAT_MIDDLE, anchor: ORIGIN, tile: 1, turn: 0 };
  const aboveMiddle = -project(camera, { x: 0, y: BEHIND_STARS }).y;
  const height = aboveMiddle + project(camera, { x: 0, y: SIDE + MAT_MARGIN }).y;
  return { width: 2 * project(camera, NEAR_CORNER).x, height, aboveMiddle };
}

/** The largest mat that fits in the middle of this room. */
export function matFrame(room: Rect, view: View, facing: Facing = UPRIGHT): MatFrame {
  const { width, height, aboveMiddle } = matExtent(view);
  const tile = Math.min(room.width / width, room.height / height);
  const { x, y } = centreOf(room);
  const rect = {
    x: x - (tile * width) / 2,
    y: y - (tile * height) / 2,
    width: tile * width,
    height: tile * height,
  };
  const anchor = { x, y: rect.y + tile * aboveMiddle };
  return { rect, facing, view, target: MAT_MIDDLE, anchor, tile, turn: 0 };
}

/** The camera of a seat that is turned. Only one that looks straight down ever is. */
export function cameraOf({ view, target, anchor, tile, facing }: MatFrame): Camera {
  // The shorter way round, for a camera that goes on to turn it upright.
  const turn = (Math.PI / 2) * (((facing.turns + 1) % 4) - 1);
  return { view, target, tile, turn, anchor: turnedAbout(facing.pivot, anchor, facing.turns) };
}

export function rayAt(frame: MatFrame, pixel: Point): Ray {
  return rayThrough(cameraOf(frame), pixel);
}

export function toPixels(frame: MatFrame, spot: Spot): Point {
  const { x, y } = project(cameraOf(frame), spot);
  return { x, y };
}

/** The middle of the mat, where it is seen. */
export function middleOf(frame: MatFrame): Point {
  return toPixels(frame, MAT_MIDDLE);
}

export function isOnMat(frame: MatFrame, pixel: Point): boolean {
  const { x, y } = rayAt(frame, pixel)(0);
  return Math.max(Math.abs(x - MAT_MIDDLE.x), Math.abs(y - MAT_MIDDLE.y)) <= SIDE / 2 + MAT_MARGIN;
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

/** The mat's corners, clockwise from the north-west, before its seat is turned. */
export function cornersOf(frame: MatFrame): Point[] {
  const [near, far] = [SIDE + MAT_MARGIN, -MAT_MARGIN];
  const corners = [
    { x: far, y: far },
    { x: near, y: far },
    { x: near, y: near },
    { x: far, y: near },
  ];
  return corners.map((corner) => project(frame, corner));
}
