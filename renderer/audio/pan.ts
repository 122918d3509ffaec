import type { Extent } from '../layout/geometry.ts';
import { type MatFrame, middleOf } from '../layout/mat.ts';

/** At the edge of the screen. Short of 1, for a sound in one ear alone is unpleasant. */
const WIDEST_PAN = 0.85;

export function panOf(frame: MatFrame, window: Extent): number {
  return WIDEST_PAN * ((2 * middleOf(frame).x) / window.width - 1);
}
