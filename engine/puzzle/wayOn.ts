import { type Cloth, FLAT } from '../cloth/cloth.ts';
import type { Hand, HandAction } from '../cloth/hand.ts';
import { stepOf, turnOver } from '../cloth/move.ts';
import type { TileSet } from '../cloth/tiles.ts';
import { shortestFolds } from './search.ts';

export interface Way {
  /** Empty when the cloth fills the order already. */
  readonly actions: readonly HandAction[];
  readonly folds: number;
}

/** A cloth that costs no fold to get to. */
interface Start {
  readonly cloth: Cloth;
  readonly actions: readonly HandAction[];
}

/**
 * The fewest actions that fill the order from the cloth as it lies, and of those the fewest folds.
 * It may undo, flatten, turn over and make plain folds. Null if the folds left are too few.
 */
export function wayOn(hand: Hand, order: TileSet, foldsLeft = Infinity): Way | null {
  let best: Way | null = null;
  for (const start of startsOf(hand)) {
    if (best && start.actions.length > best.actions.length) continue;
    const moves = shortestFolds(start.cloth, order);
    if (!moves || moves.length > foldsLeft) continue;
    const way: Way = {
      actions: [...start.actions, ...moves.map((move): HandAction => ({ type: 'move', move }))],
      folds: moves.length,
    };
    if (!best || isShorter(way, best)) best = way;
  }
  return best;
}

function isShorter(way: Way, other: Way): boolean {
  return (way.actions.length - other.actions.length || way.folds - other.folds) < 0;
}

function* startsOf(hand: Hand): Generator<Start> {
  const earlier = hand.history.map(({ step }) => step.before).reverse();
  for (const [undos, cloth] of [hand.cloth, ...earlier].entries()) {
    const actions = new Array<HandAction>(undos).fill({ type: 'undo' });
    const move = turnOver(cloth);
    yield { cloth, actions };
    yield { cloth: stepOf(cloth, move).after, actions: [...actions, { type: 'move', move }] };
  }
  if (earlier.length > 0) yield { cloth: FLAT, actions: [{ type: 'flatten' }] };
}
