import { expect, test } from 'vitest';
import { newMatch } from './reducer.ts';
import { settingsFor } from './testing/table.ts';

const starting = (seats, changes) => () => newMatch(1, settingsFor(seats, changes));

test.each([0, 6, 2.5])('no match has %d players', (seats) => {
  expect(starting(seats, { timeLimitSeconds: 30 })).toThrow(/seats/);
});

test('a solo game needs a fold limit or a time limit, and either will do', () => {
  expect(starting(1)).toThrow('A solo game needs a fold limit or a time limit');
  expect(starting(1, { timeLimitSeconds: 30 })).not.toThrow();
  expect(starting(1, { foldLimit: { kind: 'overPar', folds: 0 } })).not.toThrow();
});

test('a Beginner start lasts from 1 to 22 rounds', () => {
  const beginner = (rounds) => starting(2, { decks: { kind: 'beginner', rounds } });
  for (const rounds of [1, 22]) expect(beginner(rounds)).not.toThrow();
  for (const rounds of [0, 23]) expect(beginner(rounds)).toThrow(/decks\.rounds/);
});

test.each([
  ['decks', { kind: 'expert' }],
  ['foldLimit', { kind: 'fixed', folds: 0 }],
  ['foldLimit', { kind: 'overPar', folds: -1 }],
  ['timeLimitSeconds', 0],
  ['timeLimitSeconds', Number.NaN],
  ['familyRounds', 0],
  ['lastCall', undefined],
])('a bad %s is refused by name: %j', (name, value) => {
  expect(starting(2, { [name]: value })).toThrow(name);
});
