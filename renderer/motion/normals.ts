import type { Shape } from './shape.ts';

/** Writes a normal for every vertex, from its four neighbours. The shader makes them of unit length. */
export function findNormals({ grid: { lines }, positions }: Shape, normals: Float32Array): void {
  for (let row = 0; row < lines; row++) {
    for (let column = 0; column < lines; column++) {
      const at = 3 * (row * lines + column);
      const west = column > 0 ? at - 3 : at;
      const east = column < lines - 1 ? at + 3 : at;
      const north = row > 0 ? at - 3 * lines : at;
      const south = row < lines - 1 ? at + 3 * lines : at;
      const ux = positions[east] - positions[west];
      const uy = positions[east + 1] - positions[west + 1];
      const uz = positions[east + 2] - positions[west + 2];
      const vx = positions[south] - positions[north];
      const vy = positions[south + 1] - positions[north + 1];
      const vz = positions[south + 2] - positions[north + 2];
      normals[at] = uy * vz - uz * vy;
      normals[at + 1] = uz * vx - ux * vz;
      normals[at + 2] = ux * vy - uy * vx;
    }
  }
}
