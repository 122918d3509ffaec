import type { Extent } from '../layout/geometry.ts';
import { type MatFrame, middleOf } from '../layout/mat.ts';

/** The pan at the edge of the screen. It is below 1 because a sound in one ear is unpleasant. */
const WIDEST_PAN = 0.85;

export function panOf(frame: MatFrame, window: Extent): number {
  return WIDEST_PAN * ((2 * middleOf(frame).x) / window.width - 1);
}
