import { expect, test } from 'vitest';
import { layOutTable, layOutTitleMat } from '../layout/table.ts';
import {
  ENDING_SECONDS,
  endingMatWidth,
  endingPose,
  OPENING_SECONDS,
  OVERHEAD,
  openingPose,
} from './cameraPoses.ts';

const WINDOW = { width: 1280, height: 720 };

/** The view for play, whichever point it is said to look at. */
function expectToBeNearlyOverhead({ target, anchor, zoom, tilt, turn, perspective }) {
  const differences = [anchor.x - target.x, anchor.y - target.y, zoom - 1, tilt, turn, perspective];
  expect(Math.max(...differences.map(Math.abs))).toBeLessThan(0.01);
}

test('the opening begins low, and arrives overhead without a jump', () => {
  const shotAt = (seconds) => openingPose(layOutTitleMat(WINDOW), WINDOW, seconds);
  expect(shotAt(0).tilt).toBeGreaterThan(0.8);
  expectToBeNearlyOverhead(shotAt(OPENING_SECONDS - 0.002));
  expect(shotAt(OPENING_SECONDS)).toBe(OVERHEAD);
});

test('an ending leaves from overhead, and shows any seat’s mat upright and at one size', () => {
  const frames = layOutTable(WINDOW, 4, true).seats.map(({ mat }) => mat);
  expect(new Set(frames.map(({ facing }) => facing.turns)).size).toBeGreaterThan(1);
  for (const frame of frames) {
    expectToBeNearlyOverhead(endingPose(frame, WINDOW, 0.001));
    const { turn, zoom } = endingPose(frame, WINDOW, ENDING_SECONDS);
    expect(Math.cos(turn + (frame.facing.turns * Math.PI) / 2)).toBeGreaterThan(0.95);
    expect(zoom * frame.rect.width).toBeCloseTo(endingMatWidth(WINDOW));
  }
});
