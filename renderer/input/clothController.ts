import type { Cloth } from '../../engine/cloth/cloth.ts';
import type { Hand, HandAction } from '../../engine/cloth/hand.ts';
import type { Move } from '../../engine/cloth/move.ts';
import type { Store } from '../platform/store.ts';
import type { MatFrame } from '../table/layout/mat.ts';
import type { ClothAnimation } from '../table/motion/clothAnimation.ts';

export type PlayerAction = HandAction | { readonly type: 'serve' } | { readonly type: 'giveUp' };

/** A cloth as input sees it: a seat's in a match, one in practice, or one that nobody judges. */
export interface ClothController {
  readonly hand: Store<Hand>;
  /** It follows `hand`, and knows where on its mat the cloth lies. */
  readonly animation: ClothAnimation;
  mayFold(): boolean;
  allows(move: Move): boolean;
  /** `at` is the time of the input event. */
  act(action: PlayerAction, at: number): void;
  /** Only where hints are on offer. */
  askForHint?(): void;
}

/** A cloth, and where its mat is on the screen. */
export interface Place {
  readonly frame: MatFrame;
  readonly controller: ClothController;
}

/** False once the round has ended, or something else has changed the cloth. */
export function mayStillFold(controller: ClothController, cloth: Cloth): boolean {
  return controller.mayFold() && controller.animation.pose.cloth === cloth;
}
