import { expect, test } from 'vitest';
import { earningsOf, pointsFor, scoreOf, scoresOfPeople } from './points.ts';
import { Table } from './testing/table.ts';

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

test('a latecomer gets none of the bot’s points, and a person who comes back keeps theirs', () => {
  const table = new Table(2, { familyRounds: 5 }).handOver(0, 'person').handOver(1, 'bot');
  const playRound = () => {
    const earned = earningsOf(table.play('right right').match).map(({ points }) => points);
    table.clear();
    return earned;
  };
  const first = playRound();
  table.handOver(0, 'bot');
  playRound();
  table.handOver(0, 'person').handOver(1, 'person');
  const third = playRound();
  expect(scoresOfPeople(1, table.match.settings, table.log)).toEqual([
    first[0] + third[0],
    third[1],
  ]);
});

test('a serve counts for whoever made it, though the seat changes hands before the check', () => {
  const table = new Table(2, { familyRounds: 1 }).handOver(0, 'person').handOver(1, 'bot');
  table.deal().fill(0, 1).serve(0).handOver(0, 'bot').serve(1).handOver(1, 'person');
  expect(scoresOfPeople(1, table.match.settings, table.log)).toEqual([
    100 * table.round.card.par,
    0,
  ]);
});
