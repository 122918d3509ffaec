import { type Axis, type Hinge, hingesOf, type PerAxis } from '../../../engine/cloth/cloth.ts';
import type { Step } from '../../../engine/cloth/move.ts';
import { smoothed } from '../../layout/geometry.ts';
import type { Sheet } from './sheets.ts';
import { between, moved, type Vector } from './slant.ts';

export const THREAD_POINTS = 25;
/** A longer thread swings wider, so that hinges nest as they do in the cloth. */
const SWING_POWER = 0.6;
/** A swing north or south is seen foreshortened. */
const SWINGS: PerAxis<number> = { x: 0.45, y: 0.8 };

/** A bent hinge, drawn out between the edges of its two tiles. */
export interface Thread {
  readonly axis: Axis;
  readonly points: readonly Vector[];
}

export function threadsOf({ before, after }: Step, sheets: readonly Sheet[]): Thread[] {
  const later = hingesOf(after);
  return hingesOf(before)
    .filter((hinge, index) => hinge.bent || later[index].bent)
    .map((hinge) => threadOf(hinge, sheets));
}

/** A Bézier curve that leaves each tile in the tile's own plane. */
function threadOf({ axis, tiles }: Hinge, sheets: readonly Sheet[]): Thread {
  const [first, second] = tiles.map((tile) => sheets[tile]);
  const from = moved(first.middle, first.axes[axis], 0.5);
  const to = moved(second.middle, second.axes[axis], -0.5);
  const length = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
  const swing = SWINGS[axis] * length ** SWING_POWER;
  const handles = [
    from,
    moved(from, first.axes[axis], swing),
    moved(to, second.axes[axis], -swing),
    to,
  ];
  // The points lie closest at the ends, where it bends most.
  const points = Array.from({ length: THREAD_POINTS }, (_, index) =>
    pointOn(handles, smoothed(index / (THREAD_POINTS - 1))),
  );
  return { axis, points };
}

function pointOn(handles: readonly Vector[], share: number): Vector {
  if (handles.length === 1) return handles[0];
  const fewer = handles.slice(1).map((handle, index) => between(handles[index], handle, share));
  return pointOn(fewer, share);
}
