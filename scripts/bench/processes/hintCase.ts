import { FRESH_HAND, type Hand, handAfter } from '../../../engine/cloth/hand.ts';
import type { Move } from '../../../engine/cloth/move.ts';
import type { TileSet } from '../../../engine/cloth/tiles.ts';
import { wayOn } from '../../../engine/puzzle/wayOn.ts';

/** A hint to ask for, fit to be sent to another process. */
export interface HintCase {
  readonly moves: readonly Move[];
  readonly order: TileSet;
  readonly foldsLeft: number;
}

export function afterMove(hand: Hand, move: Move): Hand {
  return handAfter(hand, { type: 'move', move }, 0);
}

export function handOf({ moves }: HintCase): Hand {
  return moves.reduce(afterMove, FRESH_HAND);
}

export function timeHint(hand: Hand, order: TileSet, foldsLeft: number): number {
  const startedAt = performance.now();
  wayOn(hand, order, foldsLeft);
  return performance.now() - startedAt;
}
