import { SIDE } from '../../engine/cloth/tiles.ts';

// Where the dishes lie on the flat cloth, in tiles.

/** A dish fits a disc this wide. */
export const DISH = 0.72;
/** A dish on the edge sits this much further in, clear of the hem. */
const NUDGE = 0.04;

/** The middle of the dishes in one column or row. */
export function dishMiddle(index: number): number {
  const inward = Number(index === 0) - Number(index === SIDE - 1);
  return index + 0.5 + inward * NUDGE;
}
