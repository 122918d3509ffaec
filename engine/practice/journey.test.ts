import { expect, test } from 'vitest';
import { parseOrder } from '../cloth/notation.ts';
import { allCards } from '../puzzle/orders.ts';
import { COURSES, courseOf } from './courses.ts';
import { ideaOf } from './ideas.ts';
import { chapterAt, journey, LONGEST_CHAPTER } from './journey.ts';

const { cards, chapters } = journey();

test('an order, its mirror images and its rotations are one idea, and no other is', () => {
  const idea = ideaOf(parseOrder('a1 b1'));
  const alike = ['a1 a2', 'c1 d1', 'd1 d2', 'a4 b4', 'a3 a4', 'c4 d4', 'd3 d4'];
  expect(alike.map((order) => ideaOf(parseOrder(order)))).toEqual(alike.map(() => idea));
  expect(allCards().filter(({ order }) => ideaOf(order) === idea)).toHaveLength(8);
});

test('the journey has each of the 430 orders once', () => {
  expect(cards).toHaveLength(430);
  expect(new Set(cards)).toEqual(new Set(allCards()));
});

test('a chapter has one technique and one par, and within a technique par never falls', () => {
  for (const chapter of chapters) {
    expect(new Set(chapter.cards.map(({ deck, par }) => deck + par)).size).toBe(1);
    expect(new Set(chapter.cards.map(courseOf))).toEqual(new Set([chapter.course]));
    expect(chapter.cards.length).toBeLessThanOrEqual(LONGEST_CHAPTER);
  }
  const ranks = cards.map(({ deck, par }) => (deck === 'basic' ? 0 : 10) + par);
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
});

test('each order is found in its chapter', () => {
  cards.forEach((card, index) => {
    const chapter = chapterAt(index);
    expect(chapter.cards[index - chapter.start]).toBe(card);
  });
});

test.each(COURSES)(
  'in %s, an idea comes back only after three others, or all there are',
  (course) => {
    const ideas = cards
      .filter((card) => courseOf(card) === course)
      .map(({ order }) => ideaOf(order));
    const between = ideas.flatMap((idea, index) => {
      const next = ideas.indexOf(idea, index + 1);
      return next < 0 ? [] : [next - index - 1];
    });
    expect(Math.min(...between)).toBeGreaterThanOrEqual(Math.min(3, new Set(ideas).size - 1));
  },
);
