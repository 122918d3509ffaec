import type { Camera, View } from './camera.ts';
import type { Extent, Rect } from './geometry.ts';
import { centreOf, ORIGIN } from './geometry.ts';

/** A part of the board where a thing lies. Its camera looks at the origin, in the middle of it. */
export interface BoardSpot {
  readonly camera: Camera;
  /** As it is seen, in tiles. */
  readonly size: Extent;
}

const REMS_PER_TILE = 3.6;
const FEWEST_TILES = 3.4;
const DISTANCE = 15;

/** `rem` is the size of the board's text, in pixels. */
export function boardSpotOf(rect: Rect, { tilt }: View, rem: number): BoardSpot {
  // Borders and corners are measured in tiles, so a small thing gets small ones.
  const tile = Math.min(REMS_PER_TILE * rem, Math.max(rect.width, rect.height) / FEWEST_TILES);
  const view = { tilt, distance: DISTANCE, stretch: 1 };
  return {
    camera: { view, target: ORIGIN, anchor: centreOf(rect), tile, turn: 0 },
    size: { width: rect.width / tile, height: rect.height / tile },
  };
}

/** The size of a level thing of this thickness that fills the spot. Its near edge is seen widest. */
export function levelSizeOf({ camera: { view }, size }: BoardSpot, thickness: number): Extent {
  const [sin, cos] = [Math.sin(view.tilt), Math.cos(view.tilt)];
  const height = (size.height - thickness * sin) / cos;
  const share = 1 - ((height * sin) / 2 + thickness) / view.distance;
  return { width: share * size.width, height: share * height };
}
