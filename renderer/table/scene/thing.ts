import { Box3, Group, Matrix4, Mesh, type Object3D } from 'three';
import { type Camera, project } from '../layout/camera.ts';
import { around, type Rect } from '../layout/geometry.ts';
import { SHADOW_SLANT } from '../layout/lamp.ts';

/** Cameras are above all things, so a point's height serves as its depth, whichever camera sees it. */
const GREATEST_HEIGHT = 12;
/** Room around a thing for its outline and the blur of its shadow, in tiles. */
const MARGIN = 0.14;
/** For rounding and antialiasing, in pixels. */
const FRINGE = 2;

/** A part that is drawn anew so often that a box around it would waste too many pixels. */
export interface Traced {
  /** The x, y and z of every vertex that it draws, those of its shadows too. */
  readonly vertexLists: readonly Float32Array[];
}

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
    const rects: Rect[] = [];
    whole.makeEmpty();
    const measure = (object: Object3D): void => {
      if (!object.visible) return;
      if (isTraced(object)) rects.push(rectAroundVertices(object, this.toWindow, camera));
      else object.children.forEach(measure);
      if (object instanceof Mesh) whole.union(boxAround(object));
    };
    measure(this);
    if (!whole.isEmpty()) rects.push(rectAround(whole, camera));
    this.rect = rects.length > 0 ? rects.reduce(around) : null;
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

function boxAround({ geometry, matrixWorld }: Mesh): Box3 {
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  return partBox.copy(geometry.boundingBox as Box3).applyMatrix4(matrixWorld);
}

function isTraced(object: Object3D): object is Object3D & Traced {
  return 'vertexLists' in object;
}

function rectAroundVertices(part: Object3D & Traced, toWindow: Matrix4, { tile }: Camera): Rect {
  const m = step.multiplyMatrices(toWindow, part.matrixWorld).elements;
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const vertices of part.vertexLists) {
    for (let at = 0; at < vertices.length; at += 3) {
      const x = vertices[at];
      const y = vertices[at + 1];
      const z = vertices[at + 2];
      const w = m[3] * x + m[7] * y + m[11] * z + m[15];
      const across = (m[0] * x + m[4] * y + m[8] * z + m[12]) / w;
      const down = (m[1] * x + m[5] * y + m[9] * z + m[13]) / w;
      if (across < west) west = across;
      if (across > east) east = across;
      if (down < north) north = down;
      if (down > south) south = down;
    }
  }
  // When the whole part is raised, its shadows stay below.
  const raised = Math.abs(part.matrixWorld.elements[14]);
  return rectBetween(west, north, east, south, FRINGE + 1.5 * tile * raised);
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
  return rectBetween(west, north, east, south, FRINGE);
}

function rectBetween(
  west: number,
  north: number,
  east: number,
  south: number,
  spare: number,
): Rect {
  const [x, y] = [west - spare, north - spare];
  return { x, y, width: east + spare - x, height: south + spare - y };
}
