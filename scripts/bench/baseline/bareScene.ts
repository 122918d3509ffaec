import {
  CanvasTexture,
  LinearSRGBColorSpace,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  WebGLRenderer,
} from 'three';
import { SIDE } from '../../../engine/cloth/tiles.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { centreOf, type Extent, ORIGIN, type Point } from '../../../renderer/layout/geometry.ts';
import { middleOf } from '../../../renderer/layout/mat.ts';
import { layOutTable } from '../../../renderer/layout/table.ts';
import { WINDOW } from '../window.ts';

// A textured table and five textured squares where the cloths lie, with three.js's defaults: unlit,
// and without antialiasing.

declare global {
  interface Window {
    bareScene: { start(pixelRatio: number): void; stop(): void };
  }
}

const TEXTURE_SIDE = 512;
const CHECK_SIDE = 32;

function chequered(hue: number): CanvasTexture<OffscreenCanvas> {
  const canvas = new OffscreenCanvas(TEXTURE_SIDE, TEXTURE_SIDE);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  for (let y = 0; y < TEXTURE_SIDE; y += CHECK_SIDE) {
    for (let x = 0; x < TEXTURE_SIDE; x += CHECK_SIDE) {
      pen.fillStyle = `hsl(${hue} 50% ${(x + y) % (2 * CHECK_SIDE) === 0 ? 40 : 70}%)`;
      pen.fillRect(x, y, CHECK_SIDE, CHECK_SIDE);
    }
  }
  return new CanvasTexture(canvas);
}

function rectangle({ width, height }: Extent, middle: Point, z: number, hue: number): Mesh {
  const mesh = new Mesh(
    new PlaneGeometry(width, height),
    new MeshBasicMaterial({ map: chequered(hue) }),
  );
  mesh.position.set(middle.x, -middle.y, z);
  return mesh;
}

const table = rectangle(WINDOW, centreOf({ ...ORIGIN, ...WINDOW }), 0, 30);
const squares = layOutTable(WINDOW, MOST_SEATS).seats.map(({ mat }, seat) =>
  rectangle({ width: SIDE * mat.tile, height: SIDE * mat.tile }, middleOf(mat), 1, 70 * seat),
);
const scene = new Scene().add(table, ...squares);
const camera = new OrthographicCamera(0, WINDOW.width, 0, -WINDOW.height, -2, 2);
const renderer = new WebGLRenderer();
// The game converts no colours either, and without a GPU that would add a quarter to this frame.
renderer.outputColorSpace = LinearSRGBColorSpace;
renderer.setSize(WINDOW.width, WINDOW.height);
renderer.domElement.style.display = 'block';
document.body.append(renderer.domElement);

window.bareScene = {
  start(pixelRatio) {
    renderer.setPixelRatio(pixelRatio);
    renderer.setAnimationLoop(() => renderer.render(scene, camera));
  },
  stop: () => renderer.setAnimationLoop(null),
};
