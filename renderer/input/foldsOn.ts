import type { Size } from '../../engine/cloth/cloth.ts';
import { AXIS_OF, type Move } from '../../engine/cloth/move.ts';
import { SIDE } from '../../engine/cloth/tiles.ts';
import { isOneButton } from '../../engine/puzzle/oneButton.ts';
import { ANY_FOLD, type FoldFilter } from '../../engine/puzzle/search.ts';
import { type DeviceKind, hasButtonsOnly } from './device.ts';

/** The folds that a kind of device can make, so that nobody is shown one that they cannot. */
export function foldsOn(kind: DeviceKind): FoldFilter {
  if (kind === 'touch') return isOneButton;
  return hasButtonsOnly(kind) ? hasButton : ANY_FOLD;
}

/** Under takes one strip, and Half goes over. */
function hasButton(move: Move, extent: Size): boolean {
  return isOneButton(move, extent) || extent[AXIS_OF[move.toward]] < SIDE;
}
