import {
  type Axis,
  across,
  along,
  type Cell,
  cellsOf,
  extentOf,
} from '../../../engine/cloth/cloth.ts';
import { AXIS_OF, isTurnOver, type Step } from '../../../engine/cloth/move.ts';
import { ALL_TILES, has, tilesOf } from '../../../engine/cloth/tiles.ts';
import { mix, type Point } from '../layout/geometry.ts';
import { memoized } from './memoized.ts';
import { offsetOf, progressOf } from './motionState.ts';
import { type Layering, type Panel, panelsOf, pileOf } from './pile.ts';
import type { Transition } from './transition.ts';

/** A value at the start and at the end of a step. */
export type Ends<T> = readonly [T, T];

/** The measurements of a step that do not depend on the flap's angle. */
export interface StepGeometry {
  readonly cells: readonly Cell[];
  readonly layerings: Ends<Layering>;
  /** The height of the axis about which the flap turns. */
  readonly axisHeight: Ends<number>;
  readonly flapLength: number;
  /** The most tiles that the flap has in one cell. */
  readonly flapLayers: number;
  /** How far the flap's outermost layer is from the axis. */
  readonly flapOffset: number;
  /** How far the staying tiles part, half way through, to let the flap by. */
  readonly parting: number;
  readonly panels: readonly Panel[];
}

export const geometryOf: (step: Step) => StepGeometry = memoized((step) => {
  const { before, after, move } = step;
  const cells = cellsOf(before);
  const layerings = [pileOf(before), pileOf(after)] as const;
  const axisHeight = [
    axisHeightOf(step, layerings[0], step.opens),
    axisHeightOf(step, layerings[1], step.closes),
  ] as const;

  const flap = tilesOf(step.flap);
  const reaches = flap.map((tile) => Math.abs(cells[tile][AXIS_OF[move.toward]] + 0.5 - move.line));
  const layers = before.stacks.flat().map((stack) => stack.filter((tile) => has(step.flap, tile)));
  const flapHeights = layerings.map(({ heights }) => flap.map((tile) => heights[tile]));
  const offsets = flapHeights.flatMap((heights, end) => heights.map((z) => z - axisHeight[end]));
  const room = flapHeights.map(
    (heights, end) => Math.max(...heights) - Math.min(...heights) + 2 * layerings[end].spacing,
  );

  return {
    cells,
    layerings,
    axisHeight,
    flapLength: Math.max(...reaches) + 0.5,
    flapLayers: Math.max(...layers.map((tiles) => tiles.length)),
    flapOffset: Math.max(...offsets.map(Math.abs)),
    parting: step.opens && step.closes ? Math.max(...room) : 0,
    panels: panelsOf(before, after),
  };
});

/**
 * The axis lies half a layer clear of the cloth, on the side where the flap passes. A flap that lies folded back
 * at this end of the step is beyond the axis, and so is left out.
 */
function axisHeightOf(step: Step, { heights, spacing }: Layering, isFoldedBack: boolean): number {
  if (isTurnOver(step)) return (Math.min(...heights) + Math.max(...heights)) / 2;
  const cleared = ALL_TILES.filter((tile) => !(isFoldedBack && has(step.flap, tile))).map(
    (tile) => heights[tile],
  );
  return step.move.over ? Math.max(...cleared) + spacing / 2 : Math.min(...cleared) - spacing / 2;
}

/** The mark of a crease sticks out this far at each end, in tiles, so that no flap can hide it. */
const OVERHANG = 0.24;

export interface Crease {
  readonly middle: Point;
  readonly z: number;
  readonly length: number;
  readonly runsAlong: Axis;
}

/** Where to mark the line about which the flap is turning: on top of the cloth that stays. */
export function creaseOf(transition: Transition, angle: number, lift: number): Crease {
  const { step } = transition;
  const axis = AXIS_OF[step.move.toward];
  const runsAlong = across(axis);
  const width = extentOf(step.before)[runsAlong];
  const offset = offsetOf(transition, angle);
  const [topBefore, topAfter] = geometryOf(step).layerings.map(({ heights }) =>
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
