import type { Cloth, Size } from '../cloth/cloth.ts';
import type { Move } from '../cloth/move.ts';
import { hasAll, sizeOf, type TileSet } from '../cloth/tiles.ts';
import { cellsIn, foldsFrom, foldsKeeping, type Surface, surfaceOf } from './surface.ts';

/** Whether a search may make this fold on a cloth of this size. */
export type FoldFilter = (move: Move, extent: Size) => boolean;

export const ANY_FOLD: FoldFilter = () => true;

/** The folds that lead to a surface, as a linked list, since few routes are ever listed whole. */
export class Route {
  constructor(
    readonly surface: Surface,
    private readonly last: { readonly from: Route; readonly move: Move } | null = null,
  ) {}

  get moves(): readonly Move[] {
    return this.last ? [...this.last.from.moves, this.last.move] : [];
  }
}

/** A shortest route to every surface that can be reached through allowed ones, nearest first. */
export function* routesFrom(
  cloth: Cloth,
  isAllowed: (surface: Surface) => boolean,
  mayFold: FoldFilter = ANY_FOLD,
): Generator<Route> {
  const start = surfaceOf(cloth);
  const seen = new Set([start]);
  const queue = [new Route(start)];
  for (const from of queue) {
    yield from;
    for (const { move, after } of foldsFrom(from.surface)) {
      if (!isAllowed(after) || seen.has(after) || !mayFold(move, from.surface.extent)) continue;
      seen.add(after);
      queue.push(new Route(after, { from, move }));
    }
  }
}

/** The fewest plain folds that fill the order from this cloth, or null if none do. */
export function shortestFolds(
  cloth: Cloth,
  order: TileSet,
  mayFold?: FoldFilter,
): readonly Move[] | null {
  return new OrderSearch(order, mayFold).from(surfaceOf(cloth));
}

/** The fewest plain folds that fill the order and keep every ordered dish in sight. */
export function shortestFoldsInSight(
  cloth: Cloth,
  order: TileSet,
  mayFold?: FoldFilter,
): readonly Move[] | null {
  const surface = surfaceOf(cloth);
  if (!hasAll(surface.visible, order)) return null;
  return new OrderSearch(order, mayFold, 'visible').from(surface);
}

/**
 * Looks for ways to fill one order, depth first with one more fold each time: knowing how few folds
 * are left rules out most surfaces. Dead ends are remembered from one search to the next.
 */
export class OrderSearch {
  private readonly dishes: number;
  /** For each surface that has been tried, the most folds that are known to be too few. */
  private readonly tooFew = new Map<Surface, number>();

  constructor(
    private readonly order: TileSet,
    private readonly mayFold: FoldFilter = ANY_FOLD,
    /** Where the ordered dishes must be after every fold: on either face, or in sight. */
    private readonly kept: 'outside' | 'visible' = 'outside',
  ) {
    this.dishes = sizeOf(order);
  }

  /** The fewest plain folds that fill the order, or null if it takes more than `most`. */
  from(surface: Surface, most = Infinity): Move[] | null {
    const { x, y } = surface.extent;
    // In the end there is one cell for each dish. A fold at most halves the cells, and takes at
    // least one off the width or the height.
    const fewest = Math.ceil(Math.log2(cellsIn(surface.extent) / this.dishes));
    if (fewest < 0) return null;
    for (let folds = fewest; folds <= Math.min(most, x - 1 + (y - 1)); folds++) {
      const moves = this.within(folds, surface);
      if (moves) return moves;
    }
    return null;
  }

  private within(folds: number, surface: Surface): Move[] | null {
    if (surface.visible === this.order) return [];
    if (cellsIn(surface.extent) <= this.dishes) return null;
    if (folds <= (this.tooFew.get(surface) ?? 0)) return null;
    for (const { move, after } of foldsKeeping(surface, this.order, this.dishes << (folds - 1))) {
      if (!this.mayFold(move, surface.extent) || !hasAll(after[this.kept], this.order)) continue;
      const rest = this.within(folds - 1, after);
      if (rest) return [move, ...rest];
    }
    this.tooFew.set(surface, folds);
    return null;
  }
}
