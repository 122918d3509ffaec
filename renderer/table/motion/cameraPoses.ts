import type { Camera } from '../layout/camera.ts';
import { cameraBetween } from '../layout/camera.ts';
import type { Extent } from '../layout/geometry.ts';
import { mix } from '../layout/geometry.ts';
import type { MatFrame } from '../layout/mat.ts';
import { cameraOf, MAT_MIDDLE } from '../layout/mat.ts';
import { eased } from './easing.ts';
/** The first frames take a while to appear, and the first fold should not be lost in them. */
export const OPENING_WAIT_MS = 800;
export const OPENING_SECONDS = 5.2;
export const ENDING_SECONDS = 5;

const DISTANCE = 11;

/** Starts low beside the cloth, circles it as it unfolds, and rises to the view for play. */
export function openingCamera(frame: MatFrame, window: Extent, seconds: number): Camera {
  const shot = (zoom: number, tilt: number, turn: number): Camera => ({
    view: { tilt, distance: DISTANCE, stretch: 1 },
    target: MAT_MIDDLE,
    anchor: { x: 0.7 * window.width, y: 0.58 * window.height },
    tile: zoom * frame.tile,
    turn,
  });
  const circling = cameraBetween(
    shot(1.65, 1.02, 0.75),
    shot(0.9, 0.8, -0.3),
    eased(seconds, 0, 4),
  );
  return cameraBetween(circling, cameraOf(frame), eased(seconds, 3.2, OPENING_SECONDS));
}

/** Moves down to a mat and slowly circles it, leaving room on the right for the result. */
export function endingCamera(frame: MatFrame, window: Extent, seconds: number): Camera {
  const circling: Camera = {
    view: { tilt: 0.88, distance: DISTANCE, stretch: 1 },
    target: MAT_MIDDLE,
    anchor: { x: 0.3 * window.width, y: 0.62 * window.height },
    tile: endingTile(window),
    turn: mix(0.5, -0.16, eased(seconds, -1.5, ENDING_SECONDS)),
  };
  return cameraBetween(cameraOf(frame), circling, eased(seconds, 0, 1.3));
}

/** How wide a tile is seen at the end of a match. */
export function endingTile({ width, height }: Extent): number {
  return Math.min(0.088 * width, 0.165 * height);
}
