import { FRESH_HAND, type Hand, handAfter } from '../../../engine/cloth/hand.ts';
import type { Move } from '../../../engine/cloth/move.ts';
import type { TileSet } from '../../../engine/cloth/tiles.ts';
import { hintFor } from '../../../engine/puzzle/hints.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import { wayOn } from '../../../engine/puzzle/wayOn.ts';

/** A hint to ask for, fit to be sent to another process. */
export interface HintCase {
  readonly moves: readonly Move[];
  readonly order: TileSet;
  readonly foldsLeft: number | null;
}

export function afterMove(hand: Hand, move: Move): Hand {
  return handAfter(hand, { type: 'move', move }, 0);
}

export function handOf({ moves }: HintCase): Hand {
  return moves.reduce(afterMove, FRESH_HAND);
}

/** A player's hint has no fold limit. Under one, it is a bot that asks for the way on. */
export function timeHint(hand: Hand, card: Card, foldsLeft: number | null): number {
  const startedAt = performance.now();
  if (foldsLeft === null) hintFor(hand, card);
  else wayOn(hand, card.order, foldsLeft);
  return performance.now() - startedAt;
}
