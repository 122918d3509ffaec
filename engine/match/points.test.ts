import { expect, test } from 'vitest';
import { earningsOf, pointsFor, scoreOf } from './points.ts';

test('a serve earns 100 a fold of par, and half of that after 15 seconds', () => {
  expect([pointsFor(4, 0), pointsFor(4, 15_000), pointsFor(2, 45_000)]).toEqual([400, 200, 50]);
});

test('a score is the best three serves', () => {
  expect(scoreOf([10, 300, 20, 200, 100])).toBe(600);
  expect(scoreOf([70])).toBe(70);
  expect(scoreOf([])).toBe(0);
});

test('only right serves earn, and only at the check', () => {
  const verdicts = [
    { seat: 0, outcome: 'wrong', serveTime: 1000 },
    { seat: 1, outcome: 'noToken', serveTime: null },
    { seat: 2, outcome: 'right', serveTime: 5000 },
  ];
  const round = { card: { par: 3 } };
  expect(earningsOf({ phase: { name: 'check', round, check: { verdicts } } })).toEqual([
    { seat: 2, points: 225 },
  ]);
  expect(earningsOf({ phase: { name: 'folding', round } })).toEqual([]);
});
