import { addEffect } from '@react-three/fiber';
import { expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { AutoQuality, Drawing } from './drawing.ts';

/** The quality of each frame, on a computer that takes so long for a frame at each. */
function qualitiesOn(frameMs, frames, autoQuality = new AutoQuality()) {
  return Array.from({ length: frames }, (_, frame) => {
    const { quality } = autoQuality;
    autoQuality.note(frameMs(quality, frame));
    return quality;
  });
}

const shareOf = (qualities, wanted) =>
  qualities.filter((quality) => quality === wanted).length / qualities.length;

test('a fast computer is at the highest quality within a second, and stays there', () => {
  const qualities = qualitiesOn(() => 1000 / 60, 5000);
  expect(qualities[0]).toBe('low');
  expect(shareOf(qualities.slice(60), 'high')).toBe(1);
});

test('software rendering stays at the lowest', () => {
  expect(
    shareOf(
      qualitiesOn(() => 30, 5000),
      'low',
    ),
  ).toBe(1);
});

test('a computer in between settles on the best that it keeps up with, and seldom tries for more', () => {
  const qualities = qualitiesOn((quality) => (quality === 'high' ? 34 : 16.7), 20_000);
  expect(shareOf(qualities, 'medium')).toBeGreaterThan(0.99);
  expect(shareOf(qualities.slice(1000), 'high')).toBe(0);
});

test('hitches now and then cost no quality', () => {
  const qualities = qualitiesOn((_, frame) => (frame % 20 === 0 ? 900 : 16.7), 5000);
  expect(shareOf(qualities.slice(200), 'high')).toBe(1);
});

test('quality drops within a few frames of a heavy load, and comes back after it', () => {
  const autoQuality = new AutoQuality();
  qualitiesOn(() => 16.7, 240, autoQuality);
  expect(qualitiesOn(() => 150, 12, autoQuality).at(-1)).toBe('low');
  expect(qualitiesOn(() => 16.7, 2000, autoQuality).at(-1)).toBe('high');
});

function onDisplay(...refreshesMs) {
  const autoQuality = new AutoQuality();
  for (const ms of refreshesMs) autoQuality.noteRefresh(ms);
  return autoQuality;
}

test.each([50, 30])('at %i Hz a frame may take one refresh, but not two', (hertz) => {
  const ms = 1000 / hertz;
  expect(qualitiesOn(() => ms, 500, onDisplay(ms)).at(-1)).toBe('high');
  const slowOnHigh = (quality) => (quality === 'high' ? 2 * ms : ms);
  expect(shareOf(qualitiesOn(slowOnHigh, 5000, onDisplay(ms)), 'medium')).toBeGreaterThan(0.95);
});

test('a busy moment does not pass for a slow display, and a fast one asks no more than 60 Hz', () => {
  expect(
    shareOf(
      qualitiesOn(() => 33, 500, onDisplay(16.7, 33)),
      'low',
    ),
  ).toBe(1);
  expect(
    shareOf(
      qualitiesOn(() => 100, 500, onDisplay(100)),
      'low',
    ),
  ).toBe(1);
  expect(qualitiesOn(() => 14, 500, onDisplay(1000 / 144)).at(-1)).toBe('high');
});

test.each([
  [50, 1, 'high'],
  [30, 1, 'high'],
  [60, 2, 'low'],
])(
  'at %i Hz, timed while nothing moves, frames of %i refreshes get %s',
  async (hertz, refreshes, quality) => {
    let now = 0;
    vi.stubGlobal('performance', { now: () => now });
    const tasks = new Set();
    const graphics = createStore(() => ({ measuredQuality: 'low', isLost: false }));
    const drawing = new Drawing({
      graphics,
      preferences: createStore(() => ({ quality: 'auto' })),
      frames: { inNextFrame: (_phase, task) => tasks.add(task) },
    });
    // A scene that moves asks for the next frame while it is drawn.
    let isMoving = false;
    const stop = addEffect(() => isMoving && drawing.requestFrame());
    const show = async (frames, refreshesEach) => {
      drawing.requestFrame();
      for (let frame = 0; frame < frames; frame++) {
        now += (refreshesEach * 1000) / hertz;
        for (const task of [...tasks]) tasks.delete(task) && task();
        await new Promise(setImmediate);
      }
    };
    await show(15, 1);
    isMoving = true;
    await show(200, refreshes);
    stop();
    expect(graphics.getState().measuredQuality).toBe(quality);
  },
);
