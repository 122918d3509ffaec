import { FLAT } from '../cloth/cloth.ts';
import { hasAll, shared, type TileSet } from '../cloth/tiles.ts';
import { Route } from './search.ts';
import { foldsFrom, type Surface, surfaceOf } from './surface.ts';

/** The first of the shortest routes to each set of dishes that can be shown, nearest first. */
export interface Survey {
  readonly shortest: ReadonlyMap<TileSet, Route>;
  /** The first of the shortest routes on which all those dishes stay in sight. */
  readonly inSight: ReadonlyMap<TileSet, Route>;
}

/**
 * Solves every order in one breadth-first search from the flat cloth. A surface is visited again
 * only by a route that has kept a set of dishes in sight which no earlier route to it did.
 */
export function surveyOrders(): Survey {
  const shortest = new Map<TileSet, Route>();
  const inSight = new Map<TileSet, Route>();
  const flat = surfaceOf(FLAT);
  const keptOnWaysTo = new Map<Surface, TileSet[]>();
  const queue = [{ route: new Route(flat), kept: flat.visible }];

  // Indexed loops, because this is over before the JIT has made iterators cheap.
  for (let next = 0; next < queue.length; next++) {
    const { route, kept } = queue[next];
    const { visible } = route.surface;
    if (!shortest.has(visible)) shortest.set(visible, route);
    if (kept === visible && !inSight.has(visible)) inSight.set(visible, route);

    const folds = foldsFrom(route.surface);
    for (let index = 0; index < folds.length; index++) {
      const { move, after } = folds[index];
      const stillKept = shared(kept, after.visible);
      const earlier = keptOnWaysTo.get(after);
      if (!earlier) keptOnWaysTo.set(after, [stillKept]);
      else if (isWithinAny(stillKept, earlier)) continue;
      else earlier.push(stillKept);
      queue.push({ route: new Route(after, { from: route, move }), kept: stillKept });
    }
  }
  return { shortest, inSight };
}

function isWithinAny(tiles: TileSet, sets: readonly TileSet[]): boolean {
  for (let index = 0; index < sets.length; index++) if (hasAll(sets[index], tiles)) return true;
  return false;
}
