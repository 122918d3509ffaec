import { expect, test } from 'vitest';
import { growthPercent, trendsOf } from './memory.ts';

function samplesOf(rendererAt, count = 1000) {
  return Array.from({ length: count }, (_, index) => ({
    share: index / count,
    bytes: {
      main: 100,
      renderer: rendererAt(index / count, index),
      'GPU process': 100,
      'mouse reader': 50,
      others: 50,
    },
  }));
}

function growthOf(samples) {
  const { early, late } = trendsOf(samples).all;
  return growthPercent(early, late);
}

test('the warm-up does not count', () => {
  expect(growthOf(samplesOf((share) => (share < 0.15 ? 10 : 200)))).toBe(0);
});

test('nor do peaks between collections', () => {
  const peaky = (share, index) => (share > 0.5 && index % 3 === 0 ? 900 : 200);
  expect(growthOf(samplesOf(peaky))).toBe(0);
});

test('a leak shows, in its process, although the kills take it away', () => {
  const trends = trendsOf(samplesOf((share, index) => (share < 0.75 ? index : 0)));
  expect(trends.renderer).toEqual({ early: 224, late: 674, amongKills: 0 });
  expect(trends.main).toEqual({ early: 100, late: 100, amongKills: 100 });
  expect(trends.all).toEqual({ early: 524, late: 974, amongKills: 300 });
});

test('too few samples give no verdict', () => {
  expect(trendsOf(samplesOf(() => 200, 60))).toBeNull();
  expect(trendsOf([])).toBeNull();
});
