import type { Seat } from '../../engine/match/match.ts';
import type { Extent } from '../table/layout/geometry.ts';
import { type MatFrame, middleOf } from '../table/layout/mat.ts';
import type { ClothEvent } from '../table/motion/animator.ts';

export type MatchCue =
  /** `beat` is 0, 1 or 2, for "1, 2, 3!". */
  | { readonly type: 'count'; readonly beat: number }
  | { readonly type: 'reveal' | 'clockTick' | 'sharedWin' | 'noWinner' }
  | { readonly type: 'serve'; readonly seat: Seat }
  /** `turn` is its turn in the check. Without one, it is heard at once. */
  | { readonly type: 'right' | 'wrong' | 'lostStar'; readonly seat: Seat; readonly turn?: number }
  | { readonly type: 'win'; readonly seat: Seat };

/** An event that makes a sound. */
export type Cue = ClothEvent | MatchCue;

/** Two sounds of one type that are closer than this are heard as one, only louder. */
const LEAST_GAP_MS: Readonly<Record<ClothEvent['type'], number>> = {
  lift: 130,
  land: 50,
  snapBack: 130,
};

/** Drops sounds of one cloth that come too fast, as when it is flattened or after a stall. */
export class CueThrottle {
  private readonly lastHeardAt = new Map<ClothEvent['type'], number>();

  admits({ type }: ClothEvent, now: number): boolean {
    if (now - (this.lastHeardAt.get(type) ?? -Infinity) < LEAST_GAP_MS[type]) return false;
    this.lastHeardAt.set(type, now);
    return true;
  }
}

/** The pan at the edge of the screen. It is below 1 because a sound in one ear is unpleasant. */
const WIDEST_PAN = 0.85;

export function panOf(frame: MatFrame, window: Extent): number {
  return WIDEST_PAN * ((2 * middleOf(frame).x) / window.width - 1);
}
