import { across, along, extentOf, stackAt, topOf } from '../../../engine/cloth/cloth.ts';
import { AXIS_OF, type Move } from '../../../engine/cloth/move.ts';
import type { Tile } from '../../../engine/cloth/tiles.ts';
import { isOneButton } from '../../../engine/puzzle/oneButton.ts';
import { cellAt } from '../../input/cellAt.ts';
import { type Stroke, strokeFor } from '../../input/stroke.ts';
import { mix, type Point } from '../../table/layout/geometry.ts';
import { type Pose, seenCentre } from '../../table/motion/transition.ts';

/** The crease sticks out this far at each end, in tiles. */
const OVERHANG = 0.3;

/** How to draw a hinted fold on a cloth that lies still. All points are in tiles of the mat. */
export interface HintDrawing {
  readonly crease: readonly [Point, Point];
  readonly stroke: Stroke;
  readonly held: Tile;
  readonly neighbour: Tile;
  /** It takes the right button. */
  readonly isUnder: boolean;
}

export function hintDrawingOf(pose: Pose, move: Move): HintDrawing {
  const extent = extentOf(pose.cloth);
  const isUnder = !isOneButton(move, extent);
  const stroke = strokeFor(pose, isUnder ? { ...move, over: true } : move);
  const [from, to] = stroke ? [cellAt(pose, stroke.from), cellAt(pose, stroke.to)] : [];
  if (!stroke || !from || !to) throw new RangeError('No drag makes this move');

  const axis = AXIS_OF[move.toward];
  const runs = across(axis);
  const line = mix(stroke.from[axis], seenCentre(pose, to)[axis], 0.5);
  const endAt = (cell: number, outward: number): Point => {
    const centre = seenCentre(pose, along(from, runs, cell));
    return along(along(centre, axis, line), runs, centre[runs] + outward * (0.5 + OVERHANG));
  };
  return {
    crease: [endAt(0, -1), endAt(extent[runs] - 1, 1)],
    stroke,
    held: topOf(stackAt(pose.cloth, from)),
    neighbour: topOf(stackAt(pose.cloth, to)),
    isUnder,
  };
}
