import { Box3, Group, Matrix4, Mesh, type Object3D } from 'three';
import { type Camera, project } from '../layout/camera.ts';
import type { Rect } from '../layout/geometry.ts';
import { SHADOW_SLANT } from '../layout/lamp.ts';

/** Cameras are above all things, so a point's height serves as its depth, whichever camera sees it. */
const GREATEST_HEIGHT = 12;
/** Room around a thing for its outline and the blur of its shadow, in tiles. */
const MARGIN = 0.14;

/** Something on the table, measured in tiles, and the camera through which it is seen. */
export class Thing extends Group {
  /** From the table to the window's pixels. */
  readonly toWindow = new Matrix4();
  /** The part of the window that it may cover, with its shadow. */
  rect: Rect | null = null;
  /** It is a part of the picture of all that stands still, and costs nothing in a frame. */
  isStill = false;

  seeThrough(camera: Camera): void {
    toWindowOf(camera, this.toWindow);
    this.updateMatrixWorld();
    const box = boxAround(this);
    this.rect = box.isEmpty() ? null : rectAround(box, camera);
  }
}

export function thingOf(part: Object3D | null): Thing | null {
  return part === null || part instanceof Thing ? part : thingOf(part.parent);
}

const step = new Matrix4();

/** What `project` does, as a matrix. */
export function toWindowOf({ view, target, anchor, tile, turn }: Camera, out: Matrix4): Matrix4 {
  const [sin, cos] = [Math.sin(view.tilt), Math.cos(view.tilt)];
  const [byY, byZ] = [-sin / view.distance, -cos / view.distance];
  const tall = tile * view.stretch;
  // biome-ignore format: a matrix reads best in rows
  out.set(
    tile, anchor.x * byY,              anchor.x * byZ,              anchor.x,
    0,    anchor.y * byY + tall * cos, anchor.y * byZ - tall * sin, anchor.y,
    0,    0,                           1 / GREATEST_HEIGHT,         0,
    0,    byY,                         byZ,                         1,
  );
  return out
    .multiply(step.makeRotationZ(turn))
    .multiply(step.makeTranslation(-target.x, -target.y, 0));
}

const [whole, partBox] = [new Box3(), new Box3()];

function boxAround(thing: Thing): Box3 {
  whole.makeEmpty();
  thing.traverseVisible((object) => {
    if (!(object instanceof Mesh)) return;
    if (!object.geometry.boundingBox) object.geometry.computeBoundingBox();
    whole.union(partBox.copy(object.geometry.boundingBox).applyMatrix4(object.matrixWorld));
  });
  return whole;
}

function rectAround({ min, max }: Box3, camera: Camera): Rect {
  const margin = MARGIN * (1 + max.z);
  const xs = [min.x - MARGIN, max.x + margin + SHADOW_SLANT.x * max.z];
  const ys = [min.y - MARGIN, max.y + margin + SHADOW_SLANT.y * max.z];
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let corner = 0; corner < 8; corner++) {
    const { x, y } = project(camera, {
      x: xs[corner & 1],
      y: ys[(corner >> 1) & 1],
      z: corner & 4 ? max.z : 0,
    });
    west = Math.min(west, x);
    north = Math.min(north, y);
    east = Math.max(east, x);
    south = Math.max(south, y);
  }
  return { x: west - 2, y: north - 2, width: east - west + 4, height: south - north + 4 };
}
