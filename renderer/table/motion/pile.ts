import { type Axis, type Cloth, cellsOf, stackAt, topOf } from '../../../engine/cloth/cloth.ts';
import { ALL_TILES, SIDE, type Tile } from '../../../engine/cloth/tiles.ts';
import { FLOOR } from '../layout/mat.ts';
import { isCreasedAfter } from './creases.ts';
import { memoized } from './memoized.ts';

// Few layers lie loosely, so that each can be seen; many are pressed together. All in tiles.
export const LOOSEST = 0.085;
const TALLEST = 0.72;
/** With a greater step from one visible tile to another, a stack would hide the dish behind it. */
const STEEPEST = 0.13;

/** How a cloth's layers lie at rest. The lists are by tile. */
export interface Layering {
  readonly heights: readonly number[];
  /** The height from one layer to the next. */
  readonly spacing: number;
  /** How many tiles lie on top of each tile. */
  readonly tilesAbove: readonly number[];
  /** How many tiles are in each tile's stack. */
  readonly stackSizes: readonly number[];
}

export const pileOf: (cloth: Cloth) => Layering = memoized((cloth) => {
  const levels = levelsOf(cloth);
  const stacks = cloth.stacks.flat();
  const top = Math.max(...levels);
  const step = top - Math.min(...stacks.map((stack) => levels[topOf(stack)]));
  const spacing = Math.min(LOOSEST, TALLEST / (top + 3), STEEPEST / step);

  const tilesAbove: number[] = [];
  const stackSizes: number[] = [];
  for (const stack of stacks) {
    for (const [index, tile] of stack.entries()) {
      tilesAbove[tile] = stack.length - 1 - index;
      stackSizes[tile] = stack.length;
    }
  }
  return {
    heights: levels.map((level) => FLOOR + spacing * level),
    spacing,
    tilesAbove,
    stackSizes,
  };
});

/** A rectangle of tiles joined by flat hinges, given by its corner tiles on the flat cloth. */
export interface Panel {
  readonly first: Tile;
  readonly last: Tile;
}

/** The panels that no crease divides in any of these cloths. */
export function panelsOf(...cloths: Cloth[]): Panel[] {
  const columns = runsAlong('x', cloths);
  return runsAlong('y', cloths).flatMap(([north, south]) =>
    columns.map(([west, east]) => ({ first: north * SIDE + west, last: south * SIDE + east })),
  );
}

/** The level of each tile at rest, from 0. A panel lies one above the highest beneath it. */
export function levelsOf(cloth: Cloth): number[] {
  const cells = cellsOf(cloth);
  const panels = panelsOf(cloth).map(tilesIn);
  const levels: number[] = [];

  const levelOf = (tile: Tile): number => {
    if (levels[tile] === undefined) {
      const panel = panels.find((tiles) => tiles.includes(tile)) ?? [];
      const level = 1 + Math.max(...panel.map(levelBeneath));
      for (const member of panel) levels[member] = level;
    }
    return levels[tile];
  };
  const levelBeneath = (tile: Tile): number => {
    const stack = stackAt(cloth, cells[tile]);
    const index = stack.indexOf(tile);
    return index === 0 ? -1 : levelOf(stack[index - 1]);
  };
  return ALL_TILES.map(levelOf);
}

function tilesIn({ first, last }: Panel): Tile[] {
  return ALL_TILES.filter(
    (tile) =>
      tile >= first && tile <= last && tile % SIDE >= first % SIDE && tile % SIDE <= last % SIDE,
  );
}

function runsAlong(axis: Axis, cloths: Cloth[]): [number, number][] {
  const runs: [number, number][] = [];
  let start = 0;
  for (let index = 0; index < SIDE; index++) {
    if (index < SIDE - 1 && !cloths.some((cloth) => isCreasedAfter(cloth, axis, index))) continue;
    runs.push([start, index]);
    start = index + 1;
  }
  return runs;
}
