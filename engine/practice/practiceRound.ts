import { isFlat, visible } from '../cloth/cloth.ts';
import { FRESH_HAND, type Hand, type HandAction, handAfter, handRefusal } from '../cloth/hand.ts';
import type { Move } from '../cloth/move.ts';
import type { Menu } from '../puzzle/decks.ts';
import { type Hint, hintAlong, hintFor } from '../puzzle/hints.ts';
import type { Card } from '../puzzle/orders.ts';
import type { FoldFilter } from '../puzzle/search.ts';
import { type Medal, medalFor } from './medals.ts';

/** One player, one cloth and one card. A serve is judged at once. */
export interface PracticeRound {
  readonly card: Card;
  /** Where the dishes lie, if not as on the house cloth. */
  readonly menu?: Menu;
  readonly hand: Hand;
  /** After a wrong serve the player folds on, unlike in a match. */
  readonly status: 'folding' | 'servedWrong' | 'filled';
  readonly dealtAt: number;
  /** When the order was filled. */
  readonly filledAt: number | null;
  /** The moves that a lesson leads the player through. */
  readonly guide: readonly Move[] | null;
  /** Each request for a hint goes one further. */
  readonly hintLevel: 'none' | 'crease' | 'gesture';
  /** By a hint, the solution, or the marks after a wrong serve. */
  readonly wasHelped: boolean;
}

export type PracticeAction = HandAction | { readonly type: 'serve' | 'askForHint' | 'seeSolution' };

export interface Prize {
  readonly medal: Medal;
  /** From the deal to the serve. Null in untimed play. */
  readonly ms: number | null;
}

export function newPracticeRound(
  card: Card,
  dealtAt: number,
  guide: readonly Move[] | null = null,
): PracticeRound {
  return {
    card,
    hand: FRESH_HAND,
    status: 'folding',
    dealtAt,
    filledAt: null,
    guide,
    hintLevel: guide ? 'gesture' : 'none',
    wasHelped: false,
  };
}

/** The round after an action, or the very same object if the action changes nothing. */
export function reducePractice(
  round: PracticeRound,
  action: PracticeAction,
  at: number,
): PracticeRound {
  if (round.status === 'filled') return round;
  switch (action.type) {
    case 'serve':
      return serve(round, at);
    case 'askForHint':
      return round.guide ? round : withNextHint(round);
    case 'seeSolution':
      return { ...round, wasHelped: true };
    default:
      return fold(round, action, at);
  }
}

/** Null unless one has been asked for, or the player is being led. */
export function hintOf(round: PracticeRound, mayFold: FoldFilter): Hint | null {
  const { hand, card, guide, hintLevel, status } = round;
  if (hintLevel === 'none' || status === 'filled') return null;
  return guide ? hintAlong(hand, card, guide) : hintFor(hand, card, mayFold);
}

/** Null until the order is filled. */
export function prizeFor(round: PracticeRound, isUntimed: boolean): Prize | null {
  const { card, hand, wasHelped, dealtAt, filledAt } = round;
  if (filledAt === null) return null;
  const ms = isUntimed ? null : filledAt - dealtAt;
  return { medal: medalFor(card, { folds: hand.folds, ms, wasHelped }), ms };
}

function serve(round: PracticeRound, at: number): PracticeRound {
  const { hand, card, status } = round;
  // The second half of a double click is no mistake, on this card or on the next.
  if (status === 'servedWrong' || isFlat(hand.cloth)) return round;
  return visible(hand.cloth) === card.order
    ? { ...round, status: 'filled', filledAt: at }
    : { ...round, status: 'servedWrong', wasHelped: true };
}

function withNextHint(round: PracticeRound): PracticeRound {
  const hintLevel = round.hintLevel === 'none' ? 'crease' : 'gesture';
  return { ...round, status: 'folding', hintLevel, wasHelped: true };
}

function fold(round: PracticeRound, action: HandAction, at: number): PracticeRound {
  if (handRefusal(round.hand, action, Infinity)) return round;
  // A hint that says "Undo twice" must not vanish after the first.
  const keepsHint = round.guide !== null || action.type === 'undo';
  return {
    ...round,
    hand: handAfter(round.hand, action, at),
    status: 'folding',
    hintLevel: keepsHint ? round.hintLevel : 'none',
  };
}
