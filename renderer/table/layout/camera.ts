// Each mat has a camera of its own, so that all seats look alike wherever they lie in the window.
// The table is measured in tiles, with y running south and z up, and the window in CSS pixels.

import { mix, type Point } from './geometry.ts';

/** A point on the table, or with `z` above it. */
export interface Spot extends Point {
  readonly z?: number;
}

/** From where the table is seen. */
export interface View {
  /** The angle from straight above, toward the south, in radians. */
  readonly tilt: number;
  /** From the eye to what it looks at. */
  readonly distance: number;
  /** The picture is drawn this much taller, which gives the dishes back some of their height. */
  readonly stretch: number;
}

export const VIEWS = {
  /** Any lower or nearer, and far tiles would be too small in a narrow seat. */
  tilted: { tilt: 0.61, distance: 13, stretch: 1.155 },
  overhead: { tilt: 0, distance: 12, stretch: 1 },
} as const satisfies Record<string, View>;

export interface Camera {
  readonly view: View;
  /** The point of the table that it looks at, and where in the window that appears. */
  readonly target: Point;
  readonly anchor: Point;
  /** How wide a tile is seen at the target. */
  readonly tile: number;
  /** How far the table is turned about the target, clockwise, in radians. */
  readonly turn: number;
}

/** Where a spot is seen, and how wide a tile is there. */
export function project(camera: Camera, { x, y, z = 0 }: Spot): Point & { readonly tile: number } {
  const { view, target, anchor, turn } = camera;
  const [sin, cos] = [Math.sin(view.tilt), Math.cos(view.tilt)];
  const arm = rotated({ x: x - target.x, y: y - target.y }, turn);
  const tile = camera.tile / (1 - (arm.y * sin + z * cos) / view.distance);
  return {
    x: anchor.x + tile * arm.x,
    y: anchor.y + tile * view.stretch * (arm.y * cos - z * sin),
    tile,
  };
}

/** A line of sight. It gives the point at which it passes any height. */
export type Ray = (z: number) => Point;

export function rayThrough({ view, target, anchor, tile, turn }: Camera, pixel: Point): Ray {
  const { tilt, distance, stretch } = view;
  const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
  const across = (pixel.x - anchor.x) / tile;
  const down = (pixel.y - anchor.y) / (tile * stretch);
  // Above the horizon a ray meets no table, and is taken to meet it far away.
  const descent = Math.max(cos + (down * sin) / distance, 0.01);
  return (z) => {
    const y = (down * (1 - (z * cos) / distance) + z * sin) / descent;
    const arm = rotated({ x: across * (1 - (y * sin + z * cos) / distance), y }, -turn);
    return { x: target.x + arm.x, y: target.y + arm.y };
  };
}

/** For a hand that goes by tiles, and has no place on the screen. */
export function straightDown(point: Point): Ray {
  return () => point;
}

/** A camera on its way from one to another. */
export function cameraBetween(from: Camera, to: Camera, share: number): Camera {
  if (share <= 0 || share >= 1) return share <= 0 ? from : to;
  const between = (a: Point, b: Point): Point => ({
    x: mix(a.x, b.x, share),
    y: mix(a.y, b.y, share),
  });
  return {
    view: {
      tilt: mix(from.view.tilt, to.view.tilt, share),
      distance: mix(from.view.distance, to.view.distance, share),
      stretch: mix(from.view.stretch, to.view.stretch, share),
    },
    target: between(from.target, to.target),
    anchor: between(from.anchor, to.anchor),
    tile: from.tile * (to.tile / from.tile) ** share,
    turn: mix(from.turn, to.turn, share),
  };
}

function rotated({ x, y }: Point, angle: number): Point {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
