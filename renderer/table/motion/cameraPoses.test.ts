import { expect, test } from 'vitest';
import { project } from '../layout/camera.ts';
import { ORIGIN } from '../layout/geometry.ts';
import { toPixels } from '../layout/mat.ts';
import { layOutTable, layOutTitleMat } from '../layout/table.ts';
import {
  ENDING_SECONDS,
  endingCamera,
  endingTile,
  OPENING_SECONDS,
  openingCamera,
} from './cameraPoses.ts';

const WINDOW = { width: 1280, height: 720 };

function expectToShowAlike(camera, frame) {
  for (const spot of [ORIGIN, { x: 4, y: 4, z: 1 }]) {
    const [seen, playing] = [project(camera, spot), toPixels(frame, spot)];
    expect(Math.hypot(seen.x - playing.x, seen.y - playing.y)).toBeLessThan(0.1);
  }
}

test('the opening begins low, and arrives at the view for play without a jump', () => {
  const frame = layOutTitleMat(WINDOW);
  expect(openingCamera(frame, WINDOW, 0).view.tilt).toBeGreaterThan(0.8);
  expectToShowAlike(openingCamera(frame, WINDOW, OPENING_SECONDS - 0.002), frame);
});

test('an ending leaves from the view for play, and shows any seat’s mat upright and at one size', () => {
  const frames = layOutTable(WINDOW, 4, true).seats.map(({ mat }) => mat);
  expect(new Set(frames.map(({ facing }) => facing.turns)).size).toBeGreaterThan(1);
  for (const frame of frames) {
    expectToShowAlike(endingCamera(frame, WINDOW, 0.001), frame);
    const { turn, tile } = endingCamera(frame, WINDOW, ENDING_SECONDS);
    expect([Math.cos(turn) > 0.95, tile]).toEqual([true, endingTile(WINDOW)]);
  }
});
