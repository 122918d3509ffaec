import { visible } from '../cloth/cloth.ts';
import type { Hand } from '../cloth/hand.ts';
import { isSameMove, type Move } from '../cloth/move.ts';
import { wayToShow } from '../puzzle/hints.ts';
import type { Card } from '../puzzle/orders.ts';
import type { FoldFilter } from '../puzzle/search.ts';

/** A player's moves beside a shortest solution. */
export interface Comparison {
  readonly ownMoves: readonly Move[];
  readonly shortestMoves: readonly Move[];
  /** How many moves both begin with. */
  readonly sharedMoves: number;
  /** The player filled the order at par, even if by other moves than `shortestMoves`. */
  readonly wasShortest: boolean;
}

export function compareWithShortest(card: Card, hand: Hand, mayFold: FoldFilter): Comparison {
  const ownMoves = hand.history.map(({ step }) => step.move);
  const shortestMoves = wayToShow(card, ownMoves, mayFold);
  const firstDifference = shortestMoves.findIndex(
    (move, index) => !ownMoves[index] || !isSameMove(move, ownMoves[index]),
  );
  const folds = hand.history.filter(({ step }) => step.closes).length;
  return {
    ownMoves,
    shortestMoves,
    sharedMoves: firstDifference < 0 ? shortestMoves.length : firstDifference,
    wasShortest: visible(hand.cloth) === card.order && folds === card.par,
  };
}
