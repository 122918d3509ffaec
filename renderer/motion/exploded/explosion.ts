import { visible } from '../../../engine/cloth/cloth.ts';
import type { Step } from '../../../engine/cloth/move.ts';
import { ALL_TILES, has } from '../../../engine/cloth/tiles.ts';
import { centreOf, mix, type Rect } from '../../layout/geometry.ts';
import { progressOf } from '../figure.ts';
import { cornersOf, sheetsOf } from './sheets.ts';
import { slanted, type Vector } from './slant.ts';
import { type Thread, threadsOf } from './threads.ts';

/** In tiles: room for the thickness of threads and outlines. */
const MARGIN = 0.08;
/** A small cloth is not blown up to more than this share of the room's width for a tile. */
const LARGEST_TILE = 0.3;

/** The exploded view, with points in CSS pixels. Their `z` is a height, by which they hide others. */
export interface Explosion {
  /** The width of a tile. */
  readonly scale: number;
  /** By tile. `buried` runs from 0, in sight, to 1. */
  readonly tiles: readonly { readonly corners: readonly Vector[]; readonly buried: number }[];
  readonly threads: readonly Thread[];
}

/** One moment of a step, as large as it fits the room. At 0 and π it depends on that cloth alone. */
export function explosionOf(step: Step, angle: number, room: Rect): Explosion {
  const sheets = sheetsOf(step, angle);
  const corners = sheets.map(cornersOf);
  const threads = threadsOf(step, sheets);
  const all = [...corners.flat(), ...threads.flatMap(({ points }) => points)];
  const bounds = boundsOf(all);
  const scale = Math.min(
    room.width / bounds.width,
    room.height / bounds.height,
    LARGEST_TILE * room.width,
  );
  const [from, to] = [centreOf(bounds), centreOf(room)];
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
