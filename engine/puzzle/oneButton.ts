import { type Cloth, extentOf, FLAT, type Size, visible } from '../cloth/cloth.ts';
import { AXIS_OF, isSameMove, type Move, stepOf } from '../cloth/move.ts';
import { hasAll, type TileSet } from '../cloth/tiles.ts';
import type { Card } from './orders.ts';
import { routesFrom } from './search.ts';
import { plainFolds } from './surface.ts';

/** A strip is tucked under by dragging its neighbour onto it. A half has no such neighbour. */
export function isOneButton({ toward, line, over }: Move, extent: Size): boolean {
  return over || 2 * line !== extent[AXIS_OF[toward]];
}

/** The folds that a finger's drags make on a cloth of this size. */
export function oneButtonFolds(extent: Size): Move[] {
  return plainFolds(extent).filter((move) => isOneButton(move, extent));
}

/**
 * The shortest ways to fill the order by a finger's drags alone: one to each cloth that fills it.
 * With `visible`, only ways that keep every ordered dish in sight count.
 */
export function oneButtonWays(
  cloth: Cloth,
  order: TileSet,
  kept: 'outside' | 'visible' = 'outside',
): (readonly Move[])[] {
  const ways: (readonly Move[])[] = [];
  if (kept === 'visible' && !hasAll(visible(cloth), order)) return ways;
  for (const route of routesFrom(cloth, (surface) => hasAll(surface[kept], order), isOneButton)) {
    if (route.surface.visible !== order) continue;
    if (ways.length > 0 && route.moves.length > ways[0].length) break;
    ways.push(route.moves);
  }
  return ways;
}

/**
 * A shortest solution that a finger can fold, and that keeps a basic order in sight. It goes along
 * with the moves that a player has `begun` with, for as long as those lose nothing.
 */
export function wayToShow({ order, deck }: Card, begun: readonly Move[] = []): readonly Move[] {
  const wayFrom = (cloth: Cloth): readonly Move[] | undefined =>
    oneButtonWays(cloth, order, deck === 'basic' ? 'visible' : 'outside')[0];
  let way = wayFrom(FLAT) ?? [];
  let cloth = FLAT;
  for (const [index, move] of begun.entries()) {
    if (!oneButtonFolds(extentOf(cloth)).some((fold) => isSameMove(fold, move))) break;
    cloth = stepOf(cloth, move).after;
    const rest = wayFrom(cloth);
    if (!rest || index + 1 + rest.length > way.length) break;
    way = [...begun.slice(0, index + 1), ...rest];
  }
  return way;
}
