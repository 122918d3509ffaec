import { type Axis, across, along, extentOf } from '../../engine/cloth/cloth.ts';
import { AXIS_OF } from '../../engine/cloth/move.ts';
import { has } from '../../engine/cloth/tiles.ts';
import { mix, type Point } from '../layout/geometry.ts';
import { offsetOf, progressOf } from './figure.ts';
import { rigOf } from './rig.ts';
import type { Swing } from './swing.ts';

/** The mark sticks out this far at each end, in tiles, so that no flap can hide it. */
const OVERHANG = 0.24;

export interface Crease {
  readonly middle: Point;
  readonly z: number;
  readonly length: number;
  readonly runsAlong: Axis;
}

/** Where to mark the line about which the flap is turning: on top of the cloth that stays. */
export function creaseOf(swing: Swing, angle: number, lift: number): Crease {
  const { step } = swing;
  const axis = AXIS_OF[step.move.toward];
  const runsAlong = across(axis);
  const width = extentOf(step.before)[runsAlong];
  const offset = offsetOf(swing, angle);
  const [topBefore, topAfter] = rigOf(step).piles.map(({ heights }) =>
    Math.max(...heights.filter((_, tile) => !has(step.flap, tile))),
  );
  const onLine = along(offset, axis, offset[axis] + step.move.line);
  return {
    middle: along(onLine, runsAlong, offset[runsAlong] + width / 2),
    z: mix(topBefore, topAfter, progressOf(angle)) + lift,
    length: width + 2 * OVERHANG,
    runsAlong,
  };
}
