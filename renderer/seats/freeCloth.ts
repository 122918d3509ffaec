import { createStore } from 'zustand';
import { FRESH_HAND, type Hand, handAfter, handRefusal } from '../../engine/cloth/hand.ts';
import type { ClothController, PlayerAction } from '../input/clothController.ts';
import type { Clock } from '../platform/clock.ts';
import { type Store, watch } from '../platform/store.ts';
import { ClothAnimation } from '../table/motion/clothAnimation.ts';

/** An animation that shows whatever happens to a hand. */
export function animationOf(hand: Store<Hand>, clock: Clock): ClothAnimation {
  const animation = new ClothAnimation(() => clock.now());
  watch(hand, (now) => animation.follow(now));
  return animation;
}

/** A cloth that nobody judges: on the title screen, in the lobby, or for a player who is out. */
export class FreeCloth implements ClothController {
  readonly hand = createStore<Hand>(() => FRESH_HAND);
  readonly animation: ClothAnimation;

  constructor(
    clock: Clock,
    readonly mayFold: () => boolean = () => true,
  ) {
    this.animation = animationOf(this.hand, clock);
  }

  allows(): boolean {
    return true;
  }

  act(action: PlayerAction, at: number): void {
    const hand = this.hand.getState();
    if (action.type === 'serve' || action.type === 'giveUp') return;
    if (!handRefusal(hand, action, Infinity)) this.hand.setState(handAfter(hand, action, at), true);
  }

  reset(): void {
    this.hand.setState(FRESH_HAND, true);
  }
}
