import type { Grid } from './grid.ts';

/** Bridges the gaps between tiles with cubic Béziers that continue the cloth on both sides. */
export function bridgeHinges(grid: Grid, positions: Float32Array): void {
  for (const { first, stride } of grid.hingeRuns)
    bridge(positions, 3 * first, 3 * stride, grid.hingeQuads);
}

function bridge(positions: Float32Array, start: number, stride: number, quads: number): void {
  const end = start + quads * stride;
  const before = start - stride;
  const after = end + stride;
  const lengthBefore = distance(positions, before, start);
  const lengthAfter = distance(positions, end, after);

  let dot = 0;
  for (let axis = 0; axis < 3; axis++) {
    const arriving = positions[start + axis] - positions[before + axis];
    dot += arriving * (positions[after + axis] - positions[end + axis]);
  }
  const cosHalfTurn = Math.sqrt(Math.max(0, (1 + dot / (lengthBefore * lengthAfter)) / 2));
  // With handles of this length the curve is as near to a circle's arc as a cubic gets.
  const handle = (2 * distance(positions, start, end)) / (3 * (1 + cosHalfTurn));

  for (let axis = 0; axis < 3; axis++) {
    const p0 = positions[start + axis];
    const p3 = positions[end + axis];
    const p1 = p0 + (handle * (p0 - positions[before + axis])) / lengthBefore;
    const p2 = p3 + (handle * (p3 - positions[after + axis])) / lengthAfter;
    for (let quad = 1; quad < quads; quad++) {
      const t = quad / quads;
      const s = 1 - t;
      positions[start + quad * stride + axis] =
        s * s * s * p0 + 3 * s * s * t * p1 + 3 * s * t * t * p2 + t * t * t * p3;
    }
  }
}

function distance(positions: Float32Array, from: number, to: number): number {
  const x = positions[to] - positions[from];
  const y = positions[to + 1] - positions[from + 1];
  const z = positions[to + 2] - positions[from + 2];
  return Math.sqrt(x * x + y * y + z * z);
}
