import {
  type Axis,
  type Cloth,
  cellsOf,
  extentOf,
  type PerAxis,
} from '../../../engine/cloth/cloth.ts';
import { AXIS_OF, isTurnOver, SIGN_OF, type Step } from '../../../engine/cloth/move.ts';
import { has, type Tile, tilesOf } from '../../../engine/cloth/tiles.ts';
import { progressOf } from '../figure.ts';
import { remembered } from '../remembered.ts';
import { between, moved, type Vector } from './slant.ts';
import { spacedOut } from './spacing.ts';

/** A tile that hangs in the air. */
export interface Sheet {
  readonly middle: Vector;
  /** Where the east and the south of its print point, so that a mirrored tile shows mirrored. */
  readonly axes: PerAxis<Vector>;
}

/** How much of their spacing the layers of a flap keep while it stands upright. */
const FAN = 0.5;

const middlesOf = remembered(spacedOut);

/** Every tile at one moment of a step: from 0, the cloth before it, to π, the cloth after it. */
export function sheetsOf(step: Step, angle: number): Sheet[] {
  const { before, after, move, flap } = step;
  const axis = AXIS_OF[move.toward];
  const cells = cellsOf(before);
  // A cloth that is turned over stays in its place.
  const line = isTurnOver(step) ? extentOf(before)[axis] / 2 : move.line;
  /** How much a point of the flap is raised, for each tile that it lay east or south of the line. */
  const slope = (move.over ? -1 : 1) * SIGN_OF[move.toward] * Math.sin(angle);
  const heights = tilesOf(flap).map((tile) => middlesOf(before)[tile].z);
  const flapHeight = (Math.min(...heights) + Math.max(...heights)) / 2;

  return middlesOf(before).map((from, tile) => {
    const middle = between(from, middlesOf(after)[tile], progressOf(angle));
    const axes = { x: axisOf(before, tile, 'x'), y: axisOf(before, tile, 'y') };
    if (!has(flap, tile)) return { middle, axes };
    const sign = axes[axis][axis];
    const turned = { ...axes[axis], [axis]: sign * Math.cos(angle), z: sign * slope };
    return {
      middle: {
        ...middle,
        [axis]: middle[axis] - FAN * slope * (from.z - flapHeight),
        z: middle.z + slope * (cells[tile][axis] + 0.5 - line),
      },
      axes: { ...axes, [axis]: turned },
    };
  });
}

/** The corners of a sheet's print: north-west, north-east, south-west and south-east. */
export function cornersOf({ middle, axes }: Sheet): Vector[] {
  return [-0.5, 0.5].flatMap((south) =>
    [-0.5, 0.5].map((east) => moved(moved(middle, axes.x, east), axes.y, south)),
  );
}

function axisOf({ mirrored }: Cloth, tile: Tile, axis: Axis): Vector {
  return { x: 0, y: 0, z: 0, [axis]: has(mirrored[axis], tile) ? -1 : 1 };
}
