import { Dice, luckOf } from '../dice.ts';
import type { Card } from '../puzzle/orders.ts';
import { COURSES, type Course, cardsOf } from './courses.ts';
import { spreadOut } from './ideas.ts';

export const LONGEST_CHAPTER = 24;

/** Any would do. It only keeps the ideas from being met in the order of their tiles. */
const SEED = 1;

export interface Chapter {
  readonly course: Course;
  /** How many orders of the journey come before it. */
  readonly start: number;
  readonly cards: readonly Card[];
}

export interface Journey {
  readonly cards: readonly Card[];
  readonly chapters: readonly Chapter[];
}

let planned: Journey | undefined;

/** Every order once, the same for everybody. */
export function journey(): Journey {
  planned ??= planJourney();
  return planned;
}

export function chapterAt(index: number): Chapter {
  const { chapters } = journey();
  return chapters.findLast(({ start }) => start <= index) ?? chapters[0];
}

function planJourney(): Journey {
  const dice = new Dice(luckOf(SEED));
  const chapters: Chapter[] = [];
  let start = 0;
  for (const course of COURSES) {
    for (const cards of inEvenParts(spreadOut(dice.shuffle(cardsOf(course))))) {
      chapters.push({ course, start, cards });
      start += cards.length;
    }
  }
  return { chapters, cards: chapters.flatMap(({ cards }) => cards) };
}

function inEvenParts(cards: readonly Card[]): Card[][] {
  const parts = Math.ceil(cards.length / LONGEST_CHAPTER);
  const endOf = (part: number): number => Math.round((part * cards.length) / parts);
  return Array.from({ length: parts }, (_, part) => cards.slice(endOf(part), endOf(part + 1)));
}
