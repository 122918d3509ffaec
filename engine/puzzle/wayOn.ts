import { type Cloth, FLAT } from '../cloth/cloth.ts';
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
  { cloth, history }: Hand,
  order: TileSet,
  foldsLeft = Infinity,
  mayFold?: FoldFilter,
): Way | null {
  const search = new OrderSearch(order, mayFold);
  const wayVia = (start: Start, mostActions: number): Way | null => {
    const actionsToSpare = mostActions - start.undos - start.others.length;
    if (actionsToSpare < 0) return null;
    const moves = search.from(start.surface, Math.min(foldsLeft, actionsToSpare));
    return moves && wayFrom(start, moves);
  };
  // Flattening loses every tie, but is tried first because it bounds how many undos to try.
  const afresh = history.length > 0 ? wayVia(flattened(), Infinity) : null;
  let mostActions = afresh?.actions.length ?? Infinity;
  let best: Way | null = null;

  for (let undos = 0; undos <= Math.min(history.length, mostActions); undos++) {
    const earlier = undos === 0 ? cloth : history[history.length - undos].step.before;
    if (!hasAll(outsideOf(earlier), order)) continue;
    for (const start of bothSidesOf(earlier, undos)) {
      best = shorterOf(best, wayVia(start, mostActions));
      mostActions = best?.actions.length ?? mostActions;
    }
  }
  return shorterOf(best, afresh);
}

function wayFrom({ undos, others }: Start, moves: readonly Move[]): Way {
  const undoing = new Array<HandAction>(undos).fill({ type: 'undo' });
  return { actions: [...undoing, ...others, ...moves.map(moving)], folds: moves.length };
}

/** A tie goes to the first. */
function shorterOf(way: Way | null, other: Way | null): Way | null {
  if (!way || !other) return way ?? other;
  return (other.actions.length - way.actions.length || other.folds - way.folds) < 0 ? other : way;
}

function flattened(): Start {
  return { surface: surfaceOf(FLAT), undos: 0, others: [{ type: 'flatten' }] };
}

function bothSidesOf(cloth: Cloth, undos: number): Start[] {
  const surface = surfaceOf(cloth);
  return [
    { surface, undos, others: [] },
    { surface: turnedOver(surface), undos, others: [moving(turnOver(cloth))] },
  ];
}

function moving(move: Move): HandAction {
  return { type: 'move', move };
}
