import { type Cell, extentOf } from '../../engine/cloth/cloth.ts';
import {
  AXIS_OF,
  DIRECTIONS,
  type Direction,
  isSameMove,
  type Move,
  SIGN_OF,
} from '../../engine/cloth/move.ts';
import type { Spot } from '../table/layout/camera.ts';
import { straightDown } from '../table/layout/camera.ts';
import { type Pose, topOfCell } from '../table/motion/transition.ts';
import { dragged, gripAt, readGrip } from './gesture.ts';

/** A drag with the main button, in tiles. */
export interface Stroke {
  readonly from: Spot;
  readonly to: Spot;
}

/** The drag of a tile onto its neighbour that makes this move, if any does. */
export function strokeFor(pose: Pose, move: Move): Stroke | null {
  const strokes = middleCells(pose).flatMap((cell) =>
    DIRECTIONS.map((toward) => strokeFrom(pose, cell, toward)),
  );
  return strokes.find((stroke) => makes(pose, stroke, move)) ?? null;
}

/** The row and the column through the cloth's middle, where a hand is best seen. */
function middleCells({ cloth }: Pose): Cell[] {
  const extent = extentOf(cloth);
  const middle = { x: Math.floor(extent.x / 2), y: Math.floor(extent.y / 2) };
  return [
    ...Array.from({ length: extent.x }, (_, x) => ({ ...middle, x })),
    ...Array.from({ length: extent.y }, (_, y) => ({ ...middle, y })),
  ];
}

function strokeFrom(pose: Pose, cell: Cell, toward: Direction): Stroke {
  const from = topOfCell(pose, cell);
  const axis = AXIS_OF[toward];
  return { from, to: { ...from, [axis]: from[axis] + SIGN_OF[toward] } };
}

function makes(pose: Pose, { from, to }: Stroke, move: Move): boolean {
  const grip = gripAt(pose, straightDown(from), true);
  const step = grip && readGrip(dragged(grip, straightDown(to)))?.step;
  return step ? isSameMove(step.move, move) : false;
}
