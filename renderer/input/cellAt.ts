import { type Cell, extentOf, grid, stackAt, topOf } from '../../engine/cloth/cloth.ts';
import type { Point } from '../table/layout/geometry.ts';
import { pileOf } from '../table/motion/pile.ts';
import { type Pose, seenCentre } from '../table/motion/transition.ts';

/** A press this far outside the cloth, in tiles, still takes the nearest tile. */
const REACH = 0.4;

/** The cell under a point of the mat, by the engine's cloth and never by the moving mesh. */
export function cellAt(pose: Pose, point: Point): Cell | null {
  const { heights } = pileOf(pose.cloth);
  const candidates = grid(extentOf(pose.cloth), (cell) => {
    const centre = seenCentre(pose, cell);
    const outside = (axis: 'x' | 'y'): number =>
      Math.max(0, Math.abs(point[axis] - centre[axis]) - 0.5);
    const height = heights[topOf(stackAt(pose.cloth, cell))];
    return { cell, height, distance: Math.hypot(outside('x'), outside('y')) };
  }).flat();

  const [nearest] = candidates.sort((a, b) => a.distance - b.distance || b.height - a.height);
  return nearest.distance <= REACH ? nearest.cell : null;
}
