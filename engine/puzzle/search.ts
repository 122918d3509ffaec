import type { Cloth } from '../cloth/cloth.ts';
import type { Move } from '../cloth/move.ts';
import { hasAll, type TileSet } from '../cloth/tiles.ts';
import { foldsFrom, type Surface, surfaceOf } from './surface.ts';

export interface Route {
  readonly surface: Surface;
  readonly moves: readonly Move[];
}

/** A shortest route to every surface that can be reached through allowed ones, nearest first. */
export function* routesFrom(
  cloth: Cloth,
  isAllowed: (surface: Surface) => boolean,
): Generator<Route> {
  const start = surfaceOf(cloth);
  const seen = new Set([start]);
  const queue: Route[] = [{ surface: start, moves: [] }];
  for (const route of queue) {
    yield route;
    for (const { move, after } of foldsFrom(route.surface)) {
      if (seen.has(after) || !isAllowed(after)) continue;
      seen.add(after);
      queue.push({ surface: after, moves: [...route.moves, move] });
    }
  }
}

/** The fewest plain folds that fill the order from this cloth, or null if none do. */
export function shortestFolds(cloth: Cloth, order: TileSet): readonly Move[] | null {
  return firstToFill(
    order,
    routesFrom(cloth, (surface) => hasAll(surface.outside, order)),
  );
}

/** The same, among the ways that keep every ordered dish in sight. */
export function shortestFoldsInSight(cloth: Cloth, order: TileSet): readonly Move[] | null {
  return firstToFill(
    order,
    routesFrom(cloth, (surface) => hasAll(surface.visible, order)),
  );
}

function firstToFill(order: TileSet, routes: Iterable<Route>): readonly Move[] | null {
  for (const route of routes) {
    if (route.surface.visible === order) return route.moves;
  }
  return null;
}
