import { type Cell, type Cloth, cellsOf } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, isTurnOver, type Step } from '../../engine/cloth/move.ts';
import { ALL_TILES, has, type Tile, tilesOf } from '../../engine/cloth/tiles.ts';
import { LAYER } from '../layout/view.ts';
import { heightsOf, type Panel, panelsOf } from './panels.ts';

/** A value at the start and at the end of a step. */
export type Ends<T> = readonly [T, T];

/** All that can be worked out about a step's shape before its angle is known. */
export interface Rig {
  readonly cells: readonly Cell[];
  readonly heights: Ends<readonly number[]>;
  /** How many tiles lie on top of each tile, and how many share its cell. */
  readonly burials: Ends<readonly number[]>;
  readonly crowds: Ends<readonly number[]>;
  /** The height of the axis about which the flap turns. */
  readonly axisHeight: Ends<number>;
  readonly flapLength: number;
  /** How far the staying tiles part, half way through, to let the flap by. */
  readonly parting: number;
  readonly panels: readonly Panel[];
}

const rigs = new WeakMap<Step, Rig>();

export function rigOf(step: Step): Rig {
  let rig = rigs.get(step);
  if (!rig) {
    rig = buildRig(step);
    rigs.set(step, rig);
  }
  return rig;
}

function buildRig(step: Step): Rig {
  const { before, after, move } = step;
  const cells = cellsOf(before);
  const heights = [heightsOf(before), heightsOf(after)] as const;
  const flap = tilesOf(step.flap);
  const reaches = flap.map((tile) => Math.abs(cells[tile][AXIS_OF[move.toward]] + 0.5 - move.line));
  const flapHeights = flap.map((tile) => heights[0][tile]);
  const flapThickness = Math.max(...flapHeights) - Math.min(...flapHeights) + LAYER;
  const burial = (stack: readonly Tile[], level: number): number => stack.length - 1 - level;
  const crowd = (stack: readonly Tile[]): number => stack.length;

  return {
    cells,
    heights,
    burials: [byTile(before, burial), byTile(after, burial)],
    crowds: [byTile(before, crowd), byTile(after, crowd)],
    axisHeight: [
      axisHeight(step, heights[0], step.opens),
      axisHeight(step, heights[1], step.closes),
    ],
    flapLength: Math.max(...reaches) + 0.5,
    parting: step.opens && step.closes ? flapThickness + LAYER : 0,
    panels: panelsOf(before, after),
  };
}

/**
 * Half a layer clear of the cloth, on the side where the flap passes. A flap that lies folded back
 * at this end of the step is beyond the axis, and so is left out.
 */
function axisHeight(step: Step, heights: readonly number[], isFoldedBack: boolean): number {
  if (isTurnOver(step)) return (Math.min(...heights) + Math.max(...heights)) / 2;
  const cleared = ALL_TILES.filter((tile) => !(isFoldedBack && has(step.flap, tile))).map(
    (tile) => heights[tile],
  );
  return step.move.over ? Math.max(...cleared) + LAYER / 2 : Math.min(...cleared) - LAYER / 2;
}

function byTile(
  cloth: Cloth,
  measure: (stack: readonly Tile[], level: number) => number,
): number[] {
  const values: number[] = [];
  for (const stack of cloth.stacks.flat()) {
    for (const [level, tile] of stack.entries()) values[tile] = measure(stack, level);
  }
  return values;
}
