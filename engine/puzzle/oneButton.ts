import type { Cloth, Size } from '../cloth/cloth.ts';
import { AXIS_OF, type Move } from '../cloth/move.ts';
import { hasAll, type TileSet } from '../cloth/tiles.ts';
import { routesFrom } from './search.ts';
import { plainFolds } from './surface.ts';

/** Whether a drag with one button makes this fold. It makes all but a half folded under. */
export function isOneButton({ toward, line, over }: Move, extent: Size): boolean {
  return over || 2 * line !== extent[AXIS_OF[toward]];
}

/** The folds that a finger's drags make on a cloth of this size. */
export function oneButtonFolds(extent: Size): Move[] {
  return plainFolds(extent).filter((move) => isOneButton(move, extent));
}

/** The shortest ways to fill the order by a finger's drags: one to each cloth that fills it. */
export function oneButtonWays(cloth: Cloth, order: TileSet): (readonly Move[])[] {
  const ways: (readonly Move[])[] = [];
  for (const route of routesFrom(cloth, ({ outside }) => hasAll(outside, order), isOneButton)) {
    if (route.surface.visible !== order) continue;
    if (ways.length > 0 && route.moves.length > ways[0].length) break;
    ways.push(route.moves);
  }
  return ways;
}
