import type { Seat } from '../../engine/match/match.ts';
import type { Happening } from '../motion/animator.ts';

export type MatchCue =
  /** `beat` is 0, 1 or 2, for "1, 2, 3!". */
  | { readonly type: 'count'; readonly beat: number }
  | { readonly type: 'reveal' | 'clockTick' | 'sharedWin' | 'noWinner' }
  | { readonly type: 'serve'; readonly seat: Seat }
  /** `turn` is its place among the cues of one check, which sound one after another. */
  | { readonly type: 'right' | 'wrong' | 'lostStar'; readonly seat: Seat; readonly turn: number }
  | { readonly type: 'win'; readonly seat: Seat };

/** An event that makes a sound. */
export type Cue = Happening | MatchCue;
