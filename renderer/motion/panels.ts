import { type Axis, type Cloth, cellsOf, stackAt } from '../../engine/cloth/cloth.ts';
import { ALL_TILES, has, SIDE, type Tile } from '../../engine/cloth/tiles.ts';

/** A rectangle of tiles joined by flat hinges, given by its corner tiles on the flat cloth. */
export interface Panel {
  readonly first: Tile;
  readonly last: Tile;
}

/** The panels that stay whole in every one of these cloths. */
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

/** A crease runs right across the cloth, so the first row or column shows them all. */
function runsAlong(axis: Axis, cloths: Cloth[]): [number, number][] {
  const stride = axis === 'x' ? 1 : SIDE;
  const isCreasedAfter = (index: number): boolean =>
    cloths.some(
      ({ mirrored }) =>
        has(mirrored[axis], index * stride) !== has(mirrored[axis], (index + 1) * stride),
    );

  const runs: [number, number][] = [];
  let start = 0;
  for (let index = 0; index < SIDE; index++) {
    if (index < SIDE - 1 && !isCreasedAfter(index)) continue;
    runs.push([start, index]);
    start = index + 1;
  }
  return runs;
}
