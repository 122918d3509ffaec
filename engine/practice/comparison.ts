import { visible } from '../cloth/cloth.ts';
import type { Hand } from '../cloth/hand.ts';
import { isSameMove, type Move } from '../cloth/move.ts';
import { wayToShow } from '../puzzle/hints.ts';
import type { Card } from '../puzzle/orders.ts';
import { type FoldFilter, shortestFolds, shortestFoldsInSight } from '../puzzle/search.ts';

/** A player's moves beside a shortest solution. */
export interface Comparison {
  readonly ownMoves: readonly Move[];
  readonly shortestMoves: readonly Move[];
  /** How many moves both begin with. */
  readonly sharedMoves: number;
  /** The player filled the order at par, even if by other moves than `shortestMoves`. */
  readonly wasShortest: boolean;
  /** Folds that were undone or flattened away, and still count. */
  readonly foldsTakenBack: number;
}

export function compareWithShortest(card: Card, hand: Hand, mayFold: FoldFilter): Comparison {
  const ownMoves = hand.history.map(({ step }) => step.move);
  const shortestMoves = shortestAlong(card, hand, mayFold);
  const firstDifference = shortestMoves.findIndex(
    (move, index) => !ownMoves[index] || !isSameMove(move, ownMoves[index]),
  );
  const folds = hand.history.filter(({ step }) => step.closes).length;
  return {
    ownMoves,
    shortestMoves,
    sharedMoves: firstDifference < 0 ? shortestMoves.length : firstDifference,
    wasShortest: visible(hand.cloth) === card.order && hand.folds === card.par,
    foldsTakenBack: hand.folds - folds,
  };
}

/** A shortest solution that begins with all of the player's moves that still led to par. */
function shortestAlong(card: Card, { history }: Hand, mayFold: FoldFilter): readonly Move[] {
  let way = wayToShow(card, [], mayFold);
  let foldsLeft = way.length;
  for (const [index, { step }] of history.entries()) {
    if (visible(step.before) === card.order) break;
    if (step.closes) foldsLeft--;
    const rest = [shortestFoldsInSight, shortestFolds]
      .map((search) => search(step.after, card.order, mayFold))
      .find((moves) => moves && moves.length <= foldsLeft);
    if (!rest) break;
    way = [...history.slice(0, index + 1).map(({ step }) => step.move), ...rest];
  }
  return way;
}
