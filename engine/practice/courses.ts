import { sizeOf } from '../cloth/tiles.ts';
import { allCards, type Card, MOST_DISHES } from '../puzzle/orders.ts';

/** All orders, by technique and then by difficulty: the basic deck's three, then the advanced. */
export const COURSES = [
  'firstFolds',
  'oneCell',
  'longWalks',
  'diagonal',
  'roundTheBack',
  'fullTables',
  'lastOrders',
] as const;

export type Course = (typeof COURSES)[number];

export function courseOf({ deck, par, order }: Card): Course {
  if (deck === 'basic') {
    if (par <= 2) return 'firstFolds';
    return par === 3 ? 'oneCell' : 'longWalks';
  }
  if (par <= 3) return 'diagonal';
  if (par >= 5) return 'lastOrders';
  return sizeOf(order) < MOST_DISHES ? 'roundTheBack' : 'fullTables';
}

const sorted = new Map<Course, readonly Card[]>();

/** In an order that does not depend on the search's, so that a seed always deals the same. */
export function cardsOf(course: Course): Card[] {
  const cards =
    sorted.get(course) ??
    allCards()
      .filter((card) => courseOf(card) === course)
      .sort((a, b) => a.order - b.order);
  sorted.set(course, cards);
  return [...cards];
}
