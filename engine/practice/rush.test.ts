import { expect, test } from 'vitest';
import { tileNames } from '../cloth/notation.ts';
import { COURSES, courseOf } from './courses.ts';
import { ideaOf } from './ideas.ts';
import { rushCards, seedOfDay } from './rush.ts';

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
