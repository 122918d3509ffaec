import type { HandAction } from '../../engine/cloth/hand.ts';
import type { Move } from '../../engine/cloth/move.ts';
import type { MatFrame } from '../layout/mat.ts';
import type { Mat } from '../motion/mat.ts';

export type PlayerAction = HandAction | { readonly type: 'serve' } | { readonly type: 'giveUp' };

/** A person's cloth, as input sees it: a seat in a match, or the cloth on the title screen. */
export interface Hands {
  readonly mat: Mat;
  mayFold(): boolean;
  allows(move: Move): boolean;
  /** `at` is the time of the input event, on the clock of `performance.now`. */
  act(action: PlayerAction, at: number): void;
  /** Only where hints are on offer. */
  askForHint?(): void;
}

export interface Place {
  readonly frame: MatFrame;
  readonly hands: Hands;
}
