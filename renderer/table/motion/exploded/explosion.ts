import {
  type Axis,
  type Hinge,
  hingesOf,
  type PerAxis,
  visible,
} from '../../../../engine/cloth/cloth.ts';
import type { Step } from '../../../../engine/cloth/move.ts';
import { ALL_TILES, has } from '../../../../engine/cloth/tiles.ts';
import { centreOf, mix, type Rect, smoothed } from '../../layout/geometry.ts';
import { progressOf } from '../motionState.ts';
import {
  between,
  cornersOf,
  type FloatingTile,
  floatingTilesOf,
  moved,
  slanted,
  type Vector,
} from './floatingTiles.ts';

/** In tiles: room for the thickness of threads and outlines. */
const MARGIN = 0.08;
/** A tile is never drawn wider than this share of the available width. */
const LARGEST_TILE = 0.3;

/** The exploded view, with points in CSS pixels. Their `z` only decides what hides what. */
export interface Explosion {
  /** The width of a tile. */
  readonly scale: number;
  /** By tile. `buried` runs from 0, in sight, to 1. */
  readonly tiles: readonly { readonly corners: readonly Vector[]; readonly buried: number }[];
  readonly threads: readonly Thread[];
}

/** One moment of a step, scaled to fit an area. At 0 and π it shows a cloth at rest. */
export function explosionOf(step: Step, angle: number, area: Rect): Explosion {
  const floating = floatingTilesOf(step, angle);
  const corners = floating.map(cornersOf);
  const threads = threadsOf(step, floating);
  const all = [...corners.flat(), ...threads.flatMap(({ points }) => points)];
  const bounds = boundsOf(all);
  const scale = Math.min(
    area.width / bounds.width,
    area.height / bounds.height,
    LARGEST_TILE * area.width,
  );
  const [from, to] = [centreOf(bounds), centreOf(area)];
  const lowest = Math.min(...all.map(({ z }) => z));
  const place = (point: Vector): Vector => {
    const { x, y } = slanted(point);
    return {
      x: to.x + scale * (x - from.x),
      y: to.y + scale * (y - from.y),
      z: scale * (point.z - lowest),
    };
  };

  const [before, after] = [visible(step.before), visible(step.after)];
  return {
    scale,
    tiles: ALL_TILES.map((tile) => ({
      corners: corners[tile].map(place),
      buried: mix(Number(!has(before, tile)), Number(!has(after, tile)), progressOf(angle)),
    })),
    threads: threads.map(({ axis, points }) => ({ axis, points: points.map(place) })),
  };
}

function boundsOf(points: readonly Vector[]): Rect {
  const seen = points.map(slanted);
  const [xs, ys] = [seen.map(({ x }) => x), seen.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}

export const THREAD_POINTS = 25;
/** A longer thread bulges further, so that hinges nest as they do in the cloth. */
const BULGE_POWER = 0.6;
/** A bulge to the north or south is seen foreshortened, so it is made larger. */
const BULGES: PerAxis<number> = { x: 0.45, y: 0.8 };

/** A bent hinge, drawn out between the edges of its two tiles. */
export interface Thread {
  readonly axis: Axis;
  readonly points: readonly Vector[];
}

function threadsOf({ before, after }: Step, floating: readonly FloatingTile[]): Thread[] {
  const later = hingesOf(after);
  return hingesOf(before)
    .filter((hinge, index) => hinge.bent || later[index].bent)
    .map((hinge) => threadOf(hinge, floating));
}

/** A Bézier curve that leaves each tile in the tile's own plane. */
function threadOf({ axis, tiles }: Hinge, floating: readonly FloatingTile[]): Thread {
  const [first, second] = tiles.map((tile) => floating[tile]);
  const from = moved(first.middle, first.axes[axis], 0.5);
  const to = moved(second.middle, second.axes[axis], -0.5);
  const length = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
  const bulge = BULGES[axis] * length ** BULGE_POWER;
  const handles = [
    from,
    moved(from, first.axes[axis], bulge),
    moved(to, second.axes[axis], -bulge),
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
