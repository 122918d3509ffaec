import { expect, test } from 'vitest';
import { liesStill, meanFrameTime } from './folding.ts';

const FRAMES = [
  { finishedAt: 100, changed: [true, true] },
  { finishedAt: 110, changed: [true, false] },
  { finishedAt: 140, changed: [true, false] },
  { finishedAt: 150, changed: [true, true] },
  { finishedAt: 180, changed: [true, false] },
];

test('frame time is the mean from one finished frame to the next', () => {
  expect(meanFrameTime(FRAMES)).toBe(20);
});

test('a cloth lies still only if it stays the same both too long and for too many frames', () => {
  expect(liesStill(FRAMES, 0, { ms: 0, frames: 0 })).toBe(false);
  expect(liesStill(FRAMES, 1, { ms: 39, frames: 1 })).toBe(true);
  expect(liesStill(FRAMES, 1, { ms: 40, frames: 1 })).toBe(false);
  expect(liesStill(FRAMES, 1, { ms: 39, frames: 2 })).toBe(false);
});
