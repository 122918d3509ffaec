import { type Cell, cellsOf } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, isTurnOver, type Step } from '../../engine/cloth/move.ts';
import { ALL_TILES, has, tilesOf } from '../../engine/cloth/tiles.ts';
import { type Panel, panelsOf } from './panels.ts';
import { type Pile, pileOf } from './pile.ts';
import { remembered } from './remembered.ts';

/** A value at the start and at the end of a step. */
export type Ends<T> = readonly [T, T];

/** All that can be worked out about a step's shape before its angle is known. */
export interface Rig {
  readonly cells: readonly Cell[];
  readonly piles: Ends<Pile>;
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

export const rigOf: (step: Step) => Rig = remembered((step) => {
  const { before, after, move } = step;
  const cells = cellsOf(before);
  const piles = [pileOf(before), pileOf(after)] as const;
  const axisHeight = [
    axisHeightOf(step, piles[0], step.opens),
    axisHeightOf(step, piles[1], step.closes),
  ] as const;

  const flap = tilesOf(step.flap);
  const reaches = flap.map((tile) => Math.abs(cells[tile][AXIS_OF[move.toward]] + 0.5 - move.line));
  const layers = before.stacks.flat().map((stack) => stack.filter((tile) => has(step.flap, tile)));
  const flapHeights = piles.map(({ heights }) => flap.map((tile) => heights[tile]));
  const offsets = flapHeights.flatMap((heights, end) => heights.map((z) => z - axisHeight[end]));
  const room = flapHeights.map(
    (heights, end) => Math.max(...heights) - Math.min(...heights) + 2 * piles[end].spacing,
  );

  return {
    cells,
    piles,
    axisHeight,
    flapLength: Math.max(...reaches) + 0.5,
    flapLayers: Math.max(...layers.map((tiles) => tiles.length)),
    flapOffset: Math.max(...offsets.map(Math.abs)),
    parting: step.opens && step.closes ? Math.max(...room) : 0,
    panels: panelsOf(before, after),
  };
});

/**
 * Half a layer clear of the cloth, on the side where the flap passes. A flap that lies folded back
 * at this end of the step is beyond the axis, and so is left out.
 */
function axisHeightOf(step: Step, { heights, spacing }: Pile, isFoldedBack: boolean): number {
  if (isTurnOver(step)) return (Math.min(...heights) + Math.max(...heights)) / 2;
  const cleared = ALL_TILES.filter((tile) => !(isFoldedBack && has(step.flap, tile))).map(
    (tile) => heights[tile],
  );
  return step.move.over ? Math.max(...cleared) + spacing / 2 : Math.min(...cleared) - spacing / 2;
}
