import { extentOf } from '../../../engine/cloth/cloth.ts';
import type { Round, Seat } from '../../../engine/match/match.ts';
import type { Camera } from '../layout/camera.ts';
import { clamp } from '../layout/geometry.ts';
import type { Pose } from './transition.ts';

// The check is a show of under three seconds. The picture, the words and the sounds all keep this time.

/** The last cloche may only just have come down. */
const FIRST_LIFT_MS = 420;
const TURN_MS = 260;
/** From the lift of a cloche until its cloth has come forward, and is judged. */
export const VERDICT_MS = 380;
export const STAR_FALL_MS = 900;
/** Right dishes answer one after another. */
export const DISH_MS = 70;

/** When a turn's cloche lifts. Serves have a turn each, in their order, and all the rest share the next. */
export function liftMs(turn: number): number {
  return FIRST_LIFT_MS + turn * TURN_MS;
}

export function turnOf({ serves }: Round, seat: Seat): number {
  const turn = serves.findIndex((serve) => serve.seat === seat);
  return turn < 0 ? serves.length : turn;
}

/** How long a cloth's longer side is seen, in tiles of its mat. */
const SHOWN = { length: 2.9, mostZoom: 1.9 };
const COVERED_LENGTH = 2.1;

/** The view of a cloth that has come to the middle of its mat, and forward. */
export function shownCamera(camera: Camera, pose: Pose): Camera {
  return centredOn(camera, pose, clamp(SHOWN.length / lengthOf(pose), 1, SHOWN.mostZoom));
}

/** The view of a cloth that has been gathered under its cloche. */
export function coveredCamera(camera: Camera, pose: Pose): Camera {
  return centredOn(camera, pose, Math.min(1, COVERED_LENGTH / lengthOf(pose)));
}

function lengthOf({ cloth }: Pose): number {
  const { x, y } = extentOf(cloth);
  return Math.max(x, y);
}

function centredOn(camera: Camera, { cloth, place }: Pose, zoom: number): Camera {
  const extent = extentOf(cloth);
  return {
    ...camera,
    view: { ...camera.view, distance: camera.view.distance / zoom },
    target: { x: place.x + extent.x / 2, y: place.y + extent.y / 2 },
    tile: zoom * camera.tile,
  };
}
