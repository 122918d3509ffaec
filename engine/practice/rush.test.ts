import { expect, test } from 'vitest';
import { parseMoves, tileNames } from '../cloth/notation.ts';
import { COUNTDOWN_MS } from '../match/match.ts';
import { COURSES, courseOf } from './courses.ts';
import { ideaOf } from './ideas.ts';
import { newRush, RUSH_MS, reduceRush, rushCards, scoreToKeep, seedOfDay } from './rush.ts';

const SEEDS = Array.from({ length: 50 }, (_, seed) => seed);

test('a rush climbs through every course, and repeats no order and no idea in a row', () => {
  for (const cards of SEEDS.map(rushCards)) {
    const ranks = cards.map((card) => COURSES.indexOf(courseOf(card)));
    const ladder = ranks.slice(0, ranks.lastIndexOf(COURSES.length - 1) + 1);
    expect(ladder).toEqual(ladder.toSorted());
    expect(new Set(ladder).size).toBe(COURSES.length);
    expect(new Set(cards).size).toBe(cards.length);
    expect(cards.length).toBeGreaterThan(180);
    const ideas = cards.map(({ order }) => ideaOf(order));
    expect(ideas.filter((idea, index) => idea === ideas[index + 1])).toEqual([]);
  }
});

test('each day of a year has a rush of its own', () => {
  const days = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2027, 0, day + 1)));
  const rushes = days.map((day) => rushCards(seedOfDay(day.toISOString().slice(0, 10))));
  const openings = rushes.map((cards) => String(cards.slice(0, 8).map(({ order }) => order)));
  expect(new Set(openings).size).toBe(365);
});

test('a day’s rush is the same in every release, since friends compare their scores', () => {
  const opening = rushCards(seedOfDay('2027-01-01')).slice(0, 5);
  expect(opening.map(({ order }) => tileNames(order).join(' '))).toMatchInlineSnapshot(`
    [
      "a3 a4 b3 b4",
      "b1 b2 b3 b4",
      "a1 b1 c1 d1",
      "a3 b3 c3",
      "b3 b4",
    ]
  `);
});

const END = COUNTDOWN_MS + RUSH_MS;
const running = (isUntimed = false) =>
  reduceRush(newRush(1, isUntimed), { type: 'tick' }, COUNTDOWN_MS);

function served(rush, moves = rush.round.card.solution, at = COUNTDOWN_MS) {
  const actions = [...moves.map((move) => ({ type: 'move', move })), { type: 'serve' }];
  return actions.reduce((before, action) => reduceRush(before, action, at), rush);
}

test('nothing can be folded during the count', () => {
  const rush = newRush(1, false);
  expect(served(rush, undefined, 0)).toBe(rush);
});

test('a wrong serve costs five seconds once, and a skip ten', () => {
  const wrong = served(served(running(), parseMoves('E1+')), []);
  expect(wrong.round.card).toBe(rushCards(1)[0]);
  const skipped = reduceRush(wrong, { type: 'giveUp' }, COUNTDOWN_MS);
  expect([skipped.round.card, skipped.endsAt]).toEqual([rushCards(1)[1], END - 15_000]);
});

test('a double click on Serve does not serve the next card’s flat cloth', () => {
  expect(served(served(running()), [])).toMatchObject({ score: 1, endsAt: END });
});

test('a skip that uses up the time ends the rush, with one card missed', () => {
  const { phase, misses } = reduceRush(running(), { type: 'giveUp' }, END - 9000);
  expect([phase, misses.length]).toEqual(['over', 1]);
});

test('a serve at the end counts, and one after it does not, though no tick has come', () => {
  expect(served(running(), undefined, END).score).toBe(1);
  expect(served(running(), undefined, END + 1)).toMatchObject({ phase: 'over', score: 0 });
});

test('in untimed play it goes on until it is ended, and sets no best', () => {
  const late = served(reduceRush(running(true), { type: 'tick' }, 10 * END), undefined, 10 * END);
  const ended = reduceRush(late, { type: 'end' }, 10 * END);
  expect([late.phase, ended.phase]).toEqual(['running', 'over']);
  expect([ended.score, scoreToKeep(ended)]).toEqual([1, 0]);
});
