import { clamp, type Extent, mix, ORIGIN, type Point, smoothed } from '../layout/geometry.ts';
import { type MatFrame, middleOf } from '../layout/mat.ts';

/** How the camera looks at the table. Lengths are in CSS pixels, and angles in radians. */
export interface CameraPose {
  /** The point of the table that the camera looks at, and where in the window it appears. */
  readonly target: Point;
  readonly anchor: Point;
  readonly zoom: number;
  /** The angle from straight above, toward the south. */
  readonly tilt: number;
  readonly turn: number;
  /** From 0, the oblique view in which cloths are folded, to 1, true perspective. */
  readonly perspective: number;
}

/** The view for play: the table is the window, pixel for pixel. */
export const OVERHEAD: CameraPose = {
  target: ORIGIN,
  anchor: ORIGIN,
  zoom: 1,
  tilt: 0,
  turn: 0,
  perspective: 0,
};

/** The first frames take a while to appear, and the first fold should not be lost in them. */
export const OPENING_WAIT_MS = 800;
export const OPENING_SECONDS = 5.2;
export const ENDING_SECONDS = 5;

/** Starts low beside the cloth, circles it as it unfolds, and rises to the view for play. */
export function openingPose(frame: MatFrame, window: Extent, seconds: number): CameraPose {
  const anchor = { x: 0.7 * window.width, y: 0.58 * window.height };
  const low = { target: middleOf(frame), anchor, perspective: 1 };
  const close = { ...low, zoom: 1.75, tilt: 1.02, turn: 0.75 };
  const wide = { ...low, zoom: 0.92, tilt: 0.8, turn: -0.3 };
  const circling = between(close, wide, eased(seconds, 0, 4));
  return towardOverhead(circling, eased(seconds, 3.2, OPENING_SECONDS));
}

/** Moves down to a mat and slowly circles it, leaving room on the right for the result. */
export function endingPose(frame: MatFrame, window: Extent, seconds: number): CameraPose {
  // The shorter way round, for a seat that faces another edge.
  const upright = (-Math.PI / 2) * (((frame.facing.turns + 1) % 4) - 1);
  const circling: CameraPose = {
    target: middleOf(frame),
    anchor: { x: 0.3 * window.width, y: 0.62 * window.height },
    zoom: endingMatWidth(window) / frame.rect.width,
    tilt: 0.88,
    turn: upright + mix(0.5, -0.16, eased(seconds, -1.5, ENDING_SECONDS)),
    perspective: 1,
  };
  return towardOverhead(circling, 1 - eased(seconds, 0, 1.3));
}

/** How wide the mat is seen at the end of a match. */
export function endingMatWidth({ width, height }: Extent): number {
  return Math.min(0.4 * width, 0.75 * height);
}

export function towardOverhead(pose: CameraPose, share: number): CameraPose {
  if (share >= 1) return OVERHEAD;
  return between(pose, { ...OVERHEAD, target: pose.target, anchor: pose.target }, share);
}

/** Rises from 0 at `start` to 1 at `end`, easing in and out. */
export function eased(time: number, start: number, end: number): number {
  return smoothed(clamp((time - start) / (end - start), 0, 1));
}

/** Interpolates between two camera poses that have the same target. */
function between(from: CameraPose, to: CameraPose, share: number): CameraPose {
  return {
    target: from.target,
    anchor: {
      x: mix(from.anchor.x, to.anchor.x, share),
      y: mix(from.anchor.y, to.anchor.y, share),
    },
    zoom: from.zoom * (to.zoom / from.zoom) ** share,
    tilt: mix(from.tilt, to.tilt, share),
    turn: mix(from.turn, to.turn, share),
    perspective: mix(from.perspective, to.perspective, share),
  };
}
