import { expect, test } from 'vitest';
import { longestStillness, meanFrameTime } from './drawnFrames.ts';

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

test('a cloth lies still from its last change until the last frame that shows it so', () => {
  expect([0, 1].map((line) => longestStillness(FRAMES, line))).toEqual([0, 40]);
});
