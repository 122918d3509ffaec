// The baseline for frames: a textured table, and five textured squares that are seen through the
// cameras of the five mats. It has no lights, antialiasing, mipmaps or blending.

import * as THREE from 'three';
import type { DeviceId } from '../../../electron/bridge.ts';
import { SIDE } from '../../../engine/cloth/tiles.ts';
import type { Camera } from '../../../renderer/table/layout/camera.ts';
import { centreOf, ORIGIN } from '../../../renderer/table/layout/geometry.ts';
import { cameraOf, FLOOR, MAT_MIDDLE } from '../../../renderer/table/layout/mat.ts';
import { layOutTable } from '../../../renderer/table/layout/table.ts';
import { toWindowOf } from '../../../renderer/table/scene/thing.ts';
import { WINDOW } from '../../driver/window.ts';

const TEXTURE_SIDE = 512;
const CHECK_SIDE = 32;
/** In tiles. Its far edge lies beyond the top of the window. */
const TABLE_SIDE = 8;
const TILES_A_COUNT = 0.01;

const scene = new THREE.Scene();

function chequeredTexture(hue: number): THREE.Texture {
  const canvas = new OffscreenCanvas(TEXTURE_SIDE, TEXTURE_SIDE);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  for (let y = 0; y < TEXTURE_SIDE; y += CHECK_SIDE) {
    for (let x = 0; x < TEXTURE_SIDE; x += CHECK_SIDE) {
      context.fillStyle = `hsl(${hue} 50% ${(x + y) % (2 * CHECK_SIDE) === 0 ? 40 : 70}%)`;
      context.fillRect(x, y, CHECK_SIDE, CHECK_SIDE);
    }
  }
  const texture = new THREE.CanvasTexture(canvas);
  texture.generateMipmaps = false;
  texture.minFilter = THREE.LinearFilter;
  return texture;
}

function addSquare(camera: Camera, side: number, z: number, hue: number): THREE.Mesh {
  // With y running south, all faces are wound the other way.
  const material = new THREE.MeshBasicMaterial({
    map: chequeredTexture(hue),
    side: THREE.BackSide,
  });
  const square = new THREE.Mesh(new THREE.PlaneGeometry(side, side), material);
  square.position.set(MAT_MIDDLE.x, MAT_MIDDLE.y, z);
  square.frustumCulled = false;
  const seen = new THREE.Group().add(square);
  seen.matrixAutoUpdate = false;
  toWindowOf(camera, seen.matrix);
  scene.add(seen);
  return square;
}

const cameras = layOutTable(WINDOW, 5).seats.map(({ mat }) => cameraOf(mat));
const squares = cameras.map((camera, seat) => addSquare(camera, SIDE, FLOOR, 70 * seat));
const overTable = { ...cameras[0], anchor: centreOf({ ...ORIGIN, ...WINDOW }), tile: 200 };
// It is drawn last, so that the pixels under the squares are skipped.
addSquare(overTable, TABLE_SIDE, 0, 30).renderOrder = 1;

const camera = new THREE.OrthographicCamera(0, WINDOW.width, 0, WINDOW.height, -1, 1);
const canvas = document.createElement('canvas');
const context = canvas.getContext('webgl2', { antialias: false, alpha: false });
const renderer = new THREE.WebGLRenderer({ canvas, context: context ?? undefined });
// The game converts no colours either, and without a GPU that would add a quarter to this frame.
renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
renderer.autoClearColor = false;
renderer.setSize(WINDOW.width, WINDOW.height);
document.body.style.margin = '0';
document.body.appendChild(canvas).style.display = 'block';

// Only the game's shell tells mice apart. In it, each square follows one.
const followers = new Map<DeviceId, THREE.Mesh>();
window.desktop?.listenToMice((events) => {
  for (const event of events) {
    if (event.type !== 'move') continue;
    const square = followers.get(event.device) ?? squares[followers.size % squares.length];
    followers.set(event.device, square);
    // A pointer's first move is a long one, to its mat.
    square.position.x = (square.position.x + TILES_A_COUNT * event.dx + 10 * SIDE) % SIDE;
  }
});

Object.assign(window, {
  startDrawing: (): void => renderer.setAnimationLoop(() => renderer.render(scene, camera)),
  stopDrawing: (): void => renderer.setAnimationLoop(null),
  countFollowers: (): number => followers.size,
});
