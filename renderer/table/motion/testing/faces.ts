import { ALL_TILES } from '../../../../engine/cloth/tiles.ts';
import { INSET } from '../grid.ts';

const FACE = 1 - 2 * INSET;

/** The largest share by which any tile is off its size: in area, or along any of its grid lines. */
export function worstDistortion({ grid, positions }) {
  const { tileQuads, lines } = grid;
  const gap = (from, to, axis) => positions[3 * to + axis] - positions[3 * from + axis];
  const length = (from, to) =>
    Math.sqrt(gap(from, to, 0) ** 2 + gap(from, to, 1) ** 2 + gap(from, to, 2) ** 2);
  const lineLength = (first, stride) => {
    let sum = 0;
    for (let quad = 0; quad < tileQuads; quad++)
      sum += length(first + quad * stride, first + (quad + 1) * stride);
    return sum;
  };
  /** Half the cross product of its diagonals. */
  const quadArea = (corner) => {
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) {
      const next = (axis + 1) % 3;
      squared +=
        (gap(corner, corner + lines + 1, axis) * gap(corner + 1, corner + lines, next) -
          gap(corner, corner + lines + 1, next) * gap(corner + 1, corner + lines, axis)) **
        2;
    }
    return Math.sqrt(squared) / 2;
  };

  let worst = 0;
  for (const tile of ALL_TILES) {
    let area = 0;
    for (let row = 0; row < tileQuads; row++)
      for (let column = 0; column < tileQuads; column++)
        area += quadArea(grid.tileVertex(tile, column, row));
    worst = Math.max(worst, Math.abs(area / FACE ** 2 - 1));

    for (let line = 0; line <= tileQuads; line++) {
      const width = lineLength(grid.tileVertex(tile, 0, line), 1);
      const height = lineLength(grid.tileVertex(tile, line, 0), lines);
      worst = Math.max(worst, Math.abs(width / FACE - 1), Math.abs(height / FACE - 1));
    }
  }
  return worst;
}
