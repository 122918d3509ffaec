import { Camera, Matrix4 } from 'three';
import type { Extent } from '../layout/geometry.ts';
import { LEAN, type MatFrame } from '../layout/mat.ts';
import { type CameraPose, OVERHEAD } from '../motion/cameraPoses.ts';

// The scene's units are the window's CSS pixels, with y running south as in the layout, and z up.
// The camera is always above all things, so a point's height serves as its depth.

/** In heights of the window. */
const DISTANCE = 1.7;
const DEPTH_RANGE = 6;

/** The uniforms that the camera sets for every material: how oblique the view is. */
export const CAMERA_UNIFORMS = { lean: { value: 1 } };

/** `project` takes a point on a mat, and the height by which it hides others or is hidden. */
export const CAMERA_SHADER = /* glsl */ `
  uniform float lean;
  vec4 project(vec3 point, float depth) {
    point.xy += lean * point.z * vec2(${LEAN.x}, ${LEAN.y});
    vec4 clip = projectionMatrix * (modelMatrix * vec4(point, 1.0));
    clip.z = projectionMatrix[2][2] * modelMatrix[2][2] * depth;
    return clip;
  }`;

export class TableCamera extends Camera {
  pose = OVERHEAD;
  /** Tells react-three-fiber to leave the projection alone. */
  readonly manual = true;

  aim(pose: CameraPose, { width, height }: Extent): void {
    const { target, anchor, zoom, tilt, turn, perspective } = pose;
    const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
    const shrink = perspective / (DISTANCE * height);
    // biome-ignore format: a matrix reads best in rows
    const toClip = new Matrix4(
      2 / width, 0,           0,                           (2 * anchor.x) / width - 1,
      0,         -2 / height, 0,                           1 - (2 * anchor.y) / height,
      0,         0,           -1 / (DEPTH_RANGE * height), 0,
      0,         0,           0,                           1,
    );
    // biome-ignore format: a matrix reads best in rows
    const tilted = new Matrix4(
      1, 0,             0,             0,
      0, cos,           -sin,          0,
      0, 0,             1,             0,
      0, -shrink * sin, -shrink * cos, 1,
    );
    this.projectionMatrix
      .multiplyMatrices(toClip, tilted)
      .multiply(new Matrix4().makeRotationZ(turn))
      .multiply(new Matrix4().makeScale(zoom, zoom, zoom))
      .multiply(new Matrix4().makeTranslation(-target.x, -target.y, 0));
    this.pose = pose;
    CAMERA_UNIFORMS.lean.value = 1 - perspective;
  }
}

/** The matrix from tiles on a mat to the scene's pixels. */
export function matMatrix({ origin, tile, facing: { pivot, turns } }: MatFrame): Matrix4 {
  return new Matrix4()
    .makeRotationZ((turns * Math.PI) / 2)
    .setPosition(pivot.x, pivot.y, 0)
    .multiply(
      new Matrix4()
        .makeScale(tile, tile, tile)
        .setPosition(origin.x - pivot.x, origin.y - pivot.y, 0),
    );
}
