import { Dice, luckOf } from '../dice.ts';
import type { Card } from '../puzzle/orders.ts';
import { COURSES, type Course, cardsOf } from './courses.ts';
import { spreadOut } from './ideas.ts';

export const RUSH_MS = 180_000;

/** What each costs of the three minutes. Without it, guessing would pay. */
export const PENALTY_MS = { wrong: 5000, skipped: 10_000 } as const;

/** How many cards a rush takes from each course on its way up. */
const RUNGS: Readonly<Record<Course, number>> = {
  firstFolds: 3,
  oneCell: 5,
  longWalks: 4,
  diagonal: 4,
  roundTheBack: 6,
  fullTables: 10,
  lastOrders: 2,
};

/** Harder and harder, and past the top the rest of the hardest: more than anybody can fill. */
export function rushCards(seed: number): Card[] {
  const dice = new Dice(luckOf(seed));
  const piles = new Map(
    COURSES.map((course) => [course, spreadOut(dice.shuffle(cardsOf(course)))]),
  );
  const ladder = COURSES.flatMap((course) => piles.get(course)?.splice(0, RUNGS[course]) ?? []);
  return [...ladder, ...(piles.get('fullTables') ?? [])];
}

/** For a local date, as `YYYY-MM-DD`. */
export function seedOfDay(date: string): number {
  return Number(date.replaceAll('-', ''));
}
