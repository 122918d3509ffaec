import { type Cloth, extentOf, FLAT, visible } from '../cloth/cloth.ts';
import type { Hand } from '../cloth/hand.ts';
import { isSameMove, type Move, stepOf } from '../cloth/move.ts';
import type { Card } from './orders.ts';
import { ANY_FOLD, type FoldFilter, shortestFolds, shortestFoldsInSight } from './search.ts';
import { plainFolds } from './surface.ts';
import { wayOn } from './wayOn.ts';

/** The next action that a player is advised to take. */
export type Hint =
  | { readonly type: 'fold'; readonly move: Move }
  | { readonly type: 'undo'; readonly times: number }
  | { readonly type: 'flatten' | 'turnOver' | 'serve' };

/** The first of the fewest actions that fill the card from the cloth as it lies. */
export function hintFor(hand: Hand, { order }: Card, mayFold: FoldFilter = ANY_FOLD): Hint {
  const way = wayOn(hand, order, Infinity, mayFold);
  if (!way) throw new RangeError('These folds cannot fill the order');
  const { actions, folds } = way;
  const [next] = actions;
  if (!next) return { type: 'serve' };
  if (next.type === 'flatten') return next;
  if (next.type === 'undo')
    return { type: 'undo', times: actions.filter(({ type }) => type === 'undo').length };
  if (actions.length > folds) return { type: 'turnOver' };
  const inSight = shortestFoldsInSight(hand.cloth, order, mayFold);
  return { type: 'fold', move: inSight?.length === folds ? inSight[0] : next.move };
}

/** The next hint along fixed moves, as in a lesson. After any other move it advises an undo. */
export function hintAlong({ cloth, history }: Hand, { order }: Card, way: readonly Move[]): Hint {
  if (visible(cloth) === order) return { type: 'serve' };
  const firstDeviation = history.findIndex(
    ({ step }, index) => index >= way.length || !isSameMove(step.move, way[index]),
  );
  return firstDeviation < 0
    ? { type: 'fold', move: way[history.length] }
    : { type: 'undo', times: history.length - firstDeviation };
}

/**
 * A shortest solution, which keeps the order in sight if these folds allow that. It starts with as
 * many of the player's own moves (`begun`) as it can while staying as short and as well in sight.
 */
export function wayToShow(
  { order }: Card,
  begun: readonly Move[] = [],
  mayFold: FoldFilter = ANY_FOLD,
): readonly Move[] {
  const shortest = shortestFolds(FLAT, order, mayFold);
  if (!shortest) throw new RangeError('These folds cannot fill the order');
  const inSight = shortestFoldsInSight(FLAT, order, mayFold);
  const [first, wayFrom] =
    inSight?.length === shortest.length
      ? [inSight, shortestFoldsInSight]
      : [shortest, shortestFolds];

  let way = first;
  let cloth = FLAT;
  for (const [index, move] of begun.entries()) {
    if (!isPlain(move, cloth) || !mayFold(move, extentOf(cloth))) break;
    cloth = stepOf(cloth, move).after;
    const rest = wayFrom(cloth, order, mayFold);
    if (!rest || index + 1 + rest.length > way.length) break;
    way = [...begun.slice(0, index + 1), ...rest];
  }
  return way;
}

function isPlain(move: Move, cloth: Cloth): boolean {
  return plainFolds(extentOf(cloth)).some((fold) => isSameMove(fold, move));
}
