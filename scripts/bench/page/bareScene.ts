// The baseline for frames: a textured table and five textured squares where the cloths lie. It has
// three.js's defaults, and so no lights and no antialiasing.

import * as THREE from 'three';
import { SIDE } from '../../../engine/cloth/tiles.ts';
import {
  centreOf,
  type Extent,
  ORIGIN,
  type Point,
} from '../../../renderer/table/layout/geometry.ts';
import { middleOf } from '../../../renderer/table/layout/mat.ts';
import { layOutTable } from '../../../renderer/table/layout/table.ts';
import { WINDOW } from '../../driver/window.ts';

const TEXTURE_SIDE = 512;
const CHECK_SIDE = 32;

function chequeredRectangle(size: Extent, middle: Point, z: number, hue: number): THREE.Mesh {
  const canvas = new OffscreenCanvas(TEXTURE_SIDE, TEXTURE_SIDE);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  for (let y = 0; y < TEXTURE_SIDE; y += CHECK_SIDE) {
    for (let x = 0; x < TEXTURE_SIDE; x += CHECK_SIDE) {
      context.fillStyle = `hsl(${hue} 50% ${(x + y) % (2 * CHECK_SIDE) === 0 ? 40 : 70}%)`;
      context.fillRect(x, y, CHECK_SIDE, CHECK_SIDE);
    }
  }
  const material = new THREE.MeshBasicMaterial({ map: new THREE.CanvasTexture(canvas) });
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(size.width, size.height), material);
  mesh.position.set(middle.x, -middle.y, z);
  return mesh;
}

const scene = new THREE.Scene();
scene.add(chequeredRectangle(WINDOW, centreOf({ ...ORIGIN, ...WINDOW }), 0, 30));
for (const [seat, { mat }] of layOutTable(WINDOW, 5).seats.entries()) {
  const side = SIDE * mat.tile;
  scene.add(chequeredRectangle({ width: side, height: side }, middleOf(mat), 1, 70 * seat));
}
const camera = new THREE.OrthographicCamera(0, WINDOW.width, 0, -WINDOW.height, -2, 2);
const renderer = new THREE.WebGLRenderer();
// The game converts no colours either, and without a GPU that would add a quarter to this frame.
renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
renderer.setSize(WINDOW.width, WINDOW.height);
document.body.appendChild(renderer.domElement).style.display = 'block';

Object.assign(window, {
  startDrawing(canvasWidth: number): void {
    renderer.setPixelRatio(canvasWidth / WINDOW.width);
    renderer.setAnimationLoop(() => renderer.render(scene, camera));
  },
  stopDrawing: (): void => renderer.setAnimationLoop(null),
});
