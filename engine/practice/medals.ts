import type { Card } from '../puzzle/orders.ts';

/** The least first. Each includes those before it. */
export const MEDALS = ['filled', 'par', 'fast'] as const;

export type Medal = (typeof MEDALS)[number];

const READING_MS = 3000;
const MS_PER_FOLD = 3000;

/** How an order was filled. */
export interface Filling {
  readonly folds: number;
  /** From the card's turn to the serve. Null in untimed play, where any time is fast enough. */
  readonly ms: number | null;
  /** By a hint, a solution, or the marks after a wrong serve. */
  readonly wasHelped: boolean;
}

export function fastMsFor({ par }: Card): number {
  return READING_MS + par * MS_PER_FOLD;
}

export function medalFor(card: Card, { folds, ms, wasHelped }: Filling): Medal {
  if (wasHelped || folds > card.par) return 'filled';
  return ms === null || ms <= fastMsFor(card) ? 'fast' : 'par';
}

export function isAtLeast(medal: Medal | undefined, least: Medal): boolean {
  return medal !== undefined && MEDALS.indexOf(medal) >= MEDALS.indexOf(least);
}
