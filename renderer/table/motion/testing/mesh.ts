import { project } from '../../layout/camera.ts';
import { GRIDS } from '../grid.ts';
import { stateAtRest } from '../motionState.ts';
import { Shape } from '../shape.ts';

/** Each mesh that a quality uses, under the names of those qualities. */
export const MESHES = [...new Set(Object.values(GRIDS))].map((grid) => ({
  grid,
  qualities: Object.keys(GRIDS)
    .filter((quality) => GRIDS[quality] === grid)
    .join(' and '),
}));

export const shapeAtRest = (pose, grid = GRIDS.low) => new Shape(grid).update(stateAtRest(pose));

/** A transition at an angle, with no bend or displacement unless `rest` gives one. */
export function shapeOf(transition, angle, rest = {}, grid = GRIDS.low) {
  const state = {
    transition,
    angle,
    bend: 0,
    sag: 0,
    lean: 0,
    second: null,
    grip: 0,
    stirs: [],
    ripple: 0,
    ...rest,
  };
  return new Shape(grid).update(state);
}

/**
 * The spot of the flat cloth, in tiles, that is uppermost at each of these points of the window. */
export function spotsSeenAt({ grid, positions, depths }, camera, points) {
  const { triangles, textureCoordinates: uv } = grid;
  const xs = new Float32Array(depths.length);
  const ys = new Float32Array(depths.length);
  for (let vertex = 0; vertex < depths.length; vertex++) {
    const [x, y, z] = positions.subarray(3 * vertex, 3 * vertex + 3);
    const seen = project(camera, { x, y, z });
    xs[vertex] = seen.x;
    ys[vertex] = seen.y;
  }
  const tops = points.map(() => ({ depth: -Infinity, x: Number.NaN, y: Number.NaN }));

  for (let corner = 0; corner < triangles.length; corner += 3) {
    const a = triangles[corner];
    const b = triangles[corner + 1];
    const c = triangles[corner + 2];
    const west = Math.min(xs[a], xs[b], xs[c]);
    const east = Math.max(xs[a], xs[b], xs[c]);
    const north = Math.min(ys[a], ys[b], ys[c]);
    const south = Math.max(ys[a], ys[b], ys[c]);
    for (let index = 0; index < points.length; index++) {
      const { x, y } = points[index];
      if (x < west || x > east || y < north || y > south) continue;
      const wa = (xs[b] - x) * (ys[c] - y) - (xs[c] - x) * (ys[b] - y);
      const wb = (xs[c] - x) * (ys[a] - y) - (xs[a] - x) * (ys[c] - y);
      const wc = (xs[a] - x) * (ys[b] - y) - (xs[b] - x) * (ys[a] - y);
      const area = wa + wb + wc;
      if (Math.abs(area) < 1e-9 || wa * area < 0 || wb * area < 0 || wc * area < 0) continue;

      const depth = (wa * depths[a] + wb * depths[b] + wc * depths[c]) / area;
      if (depth < tops[index].depth) continue;
      tops[index] = {
        depth,
        x: (4 / area) * (wa * uv[2 * a] + wb * uv[2 * b] + wc * uv[2 * c]),
        y: (4 / area) * (wa * uv[2 * a + 1] + wb * uv[2 * b + 1] + wc * uv[2 * c + 1]),
      };
    }
  }
  return tops;
}
