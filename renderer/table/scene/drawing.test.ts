import { expect, test } from 'vitest';
import { AutoQuality } from './drawing.ts';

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
