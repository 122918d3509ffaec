import type { Axis } from '../../../engine/cloth/cloth.ts';
import { across, along, type Cell, cellsOf, extentOf, grid } from '../../../engine/cloth/cloth.ts';
import { AXIS_OF, isTurnOver, SIGN_OF, type Step } from '../../../engine/cloth/move.ts';
import { ALL_TILES, has, tilesOf } from '../../../engine/cloth/tiles.ts';
import type { Point } from '../layout/geometry.ts';
import { clamp, mix } from '../layout/geometry.ts';
import { memoized } from './memoized.ts';
import type { MotionState } from './motionState.ts';
import { offsetOf, settlingOf } from './motionState.ts';
import { type Layering, LOOSEST, type Panel, panelsOf, pileOf } from './pile.ts';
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
  /**
   * 1 where the layers lie loosely. Those that are pressed together are stiffer, and have less room
   * to twist.
   */
  readonly looseness: number;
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
    looseness: Math.min(...layerings.map(({ spacing }) => spacing)) / LOOSEST,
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

/** The cells of the mat where the air comes out from under a flap that lands: those beyond its tip. */
export function cellsAheadOf({ step, to }: Transition): Cell[] {
  const { toward, line } = step.move;
  const axis = AXIS_OF[toward];
  const extent = extentOf(step.after);
  const beyondTip = line - step.shift[axis] + SIGN_OF[toward] * (geometryOf(step).flapLength + 0.5);
  const ahead = clamp(Math.floor(beyondTip), 0, extent[axis] - 1);
  return grid(extent, (cell) => cell)
    .flat()
    .filter((cell) => cell[axis] === ahead)
    .map(({ x, y }) => ({ x: to.x + x, y: to.y + y }));
}

export interface Crease {
  readonly middle: Point;
  readonly length: number;
  readonly runsAlong: Axis;
}

/** Where on the mat the line lies about which the flap is turning. */
export function creaseOf(transition: Transition, angle: number): Crease {
  const { before, move } = transition.step;
  const axis = AXIS_OF[move.toward];
  const runsAlong = across(axis);
  const length = extentOf(before)[runsAlong];
  const offset = offsetOf(transition, angle);
  const onLine = along(offset, axis, offset[axis] + move.line);
  return { middle: along(onLine, runsAlong, offset[runsAlong] + length / 2), length, runsAlong };
}

/** The height from one layer to the next. */
export function spacingOf(state: MotionState): number {
  const [before, after] = geometryOf(state.transition.step).layerings;
  return mix(before.spacing, after.spacing, settlingOf(state));
}
