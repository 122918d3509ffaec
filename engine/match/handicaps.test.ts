import { expect, test } from 'vitest';
import { newMatch } from './reducer.ts';
import { deadlineOf } from './round.ts';
import { settingsFor, Table } from './testing/table.ts';

const withStars = (...stars) => ({
  handicaps: stars.map((count) => ({ stars: count, headStartSeconds: 0 })),
});
const withHeadStarts = (...seconds) => ({
  handicaps: seconds.map((headStartSeconds) => ({ stars: 1, headStartSeconds })),
});
const waitsOf = ({ round }) => round.startsAt.map((time) => time - round.revealAt);

test('each player begins with the stars of their handicap, but in Family with none', () => {
  expect(new Table(3, withStars(5, 3, 1)).stars).toEqual([5, 3, 1]);
  expect(new Table(2, { ...withStars(5, 1), familyRounds: 3 }).stars).toEqual([0, 0]);
});

test('a head start makes the others wait by the difference', () => {
  expect(waitsOf(new Table(3, withHeadStarts(6, 2, 0)).deal())).toEqual([0, 4000, 6000]);
  expect(waitsOf(new Table(2, withHeadStarts(4, 4)).deal())).toEqual([0, 0]);
});

test('whoever waits can neither fold nor serve, not even in a tie with one who may', () => {
  const table = new Table(3, withHeadStarts(6, 0, 0)).deal();
  const start = table.round.startsAt[1];
  expect(table.refusalOf({ type: 'giveUp', seat: 1 }, start - 1)).toBe('tooEarly');
  expect(table.refusalOf({ type: 'giveUp', seat: 1 }, start)).toBeNull();
  expect(table.act({ type: 'serve', seats: [0, 1] }).holders).toEqual([0]);
});

test('a time limit runs from when the last may begin', () => {
  const { match, round } = new Table(2, { ...withHeadStarts(15, 0), timeLimitSeconds: 10 }).deal();
  expect(deadlineOf(match.settings, round).at - round.revealAt).toBe(25_000);
});

test('nobody waits for a player who is out', () => {
  const table = new Table(3, withHeadStarts(6, 0, 0))
    .deal()
    .wait(6000)
    .fill(1, 2)
    .serve(1)
    .serve(2)
    .clear();
  expect(table.match.knockedOut).toEqual([0]);
  expect(waitsOf(table.deal())).toEqual([0, 0, 0]);
});

test.each([
  [withStars(6, 3), 'handicaps[0].stars'],
  [withHeadStarts(0, 16), 'handicaps[1].headStartSeconds'],
  [withStars(3), 'one handicap for each seat'],
])('a wrong handicap is refused by name', (changes, cause) => {
  expect(() => newMatch(1, settingsFor(2, changes))).toThrow(cause);
});
