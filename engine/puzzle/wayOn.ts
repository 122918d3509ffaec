import { FLAT } from '../cloth/cloth.ts';
import type { Hand, HandAction } from '../cloth/hand.ts';
import { type Move, turnOver } from '../cloth/move.ts';
import { hasAll, type TileSet } from '../cloth/tiles.ts';
import { type FoldFilter, OrderSearch } from './search.ts';
import { outsideOf, type Surface, surfaceOf, turnedOver } from './surface.ts';

export interface Way {
  /** Empty when the cloth fills the order already. */
  readonly actions: readonly HandAction[];
  readonly folds: number;
}

/** A surface that costs no fold to get to: by some undos, and then these other actions. */
interface Start {
  readonly surface: Surface;
  readonly undos: number;
  readonly others: readonly HandAction[];
}

/**
 * The fewest actions that fill the order from the cloth as it lies, and of those the fewest folds.
 * It may undo, flatten, turn over and make plain folds. Null if the folds left are too few.
 */
export function wayOn(
  hand: Hand,
  order: TileSet,
  foldsLeft = Infinity,
  mayFold?: FoldFilter,
): Way | null {
  const search = new OrderSearch(order, mayFold);
  let best: Way | null = null;
  for (const start of startsOf(hand, order)) {
    const actionsToSpare = (best?.actions.length ?? Infinity) - start.undos - start.others.length;
    if (actionsToSpare < 0) continue;
    const moves = search.from(start.surface, Math.min(foldsLeft, actionsToSpare));
    const way = moves && wayFrom(start, moves);
    if (way && (!best || isShorter(way, best))) best = way;
  }
  return best;
}

function wayFrom({ undos, others }: Start, moves: readonly Move[]): Way {
  const undoing = new Array<HandAction>(undos).fill({ type: 'undo' });
  return { actions: [...undoing, ...others, ...moves.map(moving)], folds: moves.length };
}

function isShorter(way: Way, other: Way): boolean {
  return (way.actions.length - other.actions.length || way.folds - other.folds) < 0;
}

function* startsOf({ cloth, history }: Hand, order: TileSet): Generator<Start> {
  for (let undos = 0; undos <= history.length; undos++) {
    const earlier = undos === 0 ? cloth : history[history.length - undos].step.before;
    if (!hasAll(outsideOf(earlier), order)) continue;
    const surface = surfaceOf(earlier);
    yield { surface, undos, others: [] };
    yield { surface: turnedOver(surface), undos, others: [moving(turnOver(earlier))] };
  }
  if (history.length > 0)
    yield { surface: surfaceOf(FLAT), undos: 0, others: [{ type: 'flatten' }] };
}

function moving(move: Move): HandAction {
  return { type: 'move', move };
}
