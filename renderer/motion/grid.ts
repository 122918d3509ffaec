import { SIDE, type Tile } from '../../engine/cloth/tiles.ts';

// The cloth is one square grid of shared vertices. Along each axis a tile has two quads, and the
// hinge to the next tile four.
export const TILE_QUADS = 2;
export const HINGE_QUADS = 4;
export const PITCH = TILE_QUADS + HINGE_QUADS;
export const GRID = SIDE * PITCH - HINGE_QUADS + 1;
export const VERTICES = GRID * GRID;

/** A tile stops this far short of its cell on each side, which leaves room for the hinges. */
export const INSET = 0.05;

export function vertexAt(column: number, row: number): number {
  return row * GRID + column;
}

/** One of a tile's nine vertices, counted from its north-west corner on the flat cloth. */
export function tileVertex(tile: Tile, column: number, row: number): number {
  return vertexAt((tile % SIDE) * PITCH + column, Math.floor(tile / SIDE) * PITCH + row);
}

/** Gives a value to all of a tile's vertices. */
export function fillTile(values: Float32Array, tile: Tile, value: number): void {
  for (let row = 0; row <= TILE_QUADS; row++) {
    const first = tileVertex(tile, 0, row);
    values.fill(value, first, first + TILE_QUADS + 1);
  }
}

/** Where a grid line lies on the flat cloth, in tiles. */
export function flatPosition(line: number): number {
  const tile = Math.floor(line / PITCH);
  const step = line % PITCH;
  return step <= TILE_QUADS
    ? tile + INSET + (step * (1 - 2 * INSET)) / TILE_QUADS
    : tile + 1 - INSET + ((step - TILE_QUADS) * 2 * INSET) / HINGE_QUADS;
}

/** Three vertices for each triangle. */
export const TRIANGLES: Uint16Array = triangulate();

/** Two for each vertex: its place on a picture of the flat cloth, from the north-west. */
export const TEXTURE_COORDINATES: Float32Array = Float32Array.from(
  { length: 2 * VERTICES },
  (_, index) => {
    const vertex = index >> 1;
    return flatPosition(index % 2 === 0 ? vertex % GRID : Math.floor(vertex / GRID)) / SIDE;
  },
);

/**
 * Calls `visit` for each run of vertices across a hinge, with the vertex before the hinge and the
 * stride to the next. First along x on the rows of tiles, then along y on every column, the new
 * ones too: that is all it takes for rolls to nest and corners to wrap.
 */
export function forEachHinge(visit: (first: number, stride: number) => void): void {
  for (let row = 0; row < GRID; row++) {
    if (row % PITCH > TILE_QUADS) continue;
    for (let column = TILE_QUADS; column < GRID - 1; column += PITCH)
      visit(vertexAt(column, row), 1);
  }
  for (let column = 0; column < GRID; column++) {
    for (let row = TILE_QUADS; row < GRID - 1; row += PITCH) visit(vertexAt(column, row), GRID);
  }
}

function triangulate(): Uint16Array {
  const corners: number[] = [];
  for (let row = 0; row < GRID - 1; row++) {
    for (let column = 0; column < GRID - 1; column++) {
      const northWest = vertexAt(column, row);
      const southWest = northWest + GRID;
      corners.push(northWest, northWest + 1, southWest, northWest + 1, southWest + 1, southWest);
    }
  }
  return Uint16Array.from(corners);
}
