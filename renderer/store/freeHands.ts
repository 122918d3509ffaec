import { createStore } from 'zustand';
import { FRESH_HAND, type Hand, handAfter, handRefusal } from '../../engine/cloth/hand.ts';
import type { Hands, PlayerAction } from '../input/place.ts';
import { Mat } from '../motion/mat.ts';
import { SYSTEM_CLOCK } from '../referee/clock.ts';

/** A cloth that nobody judges: on the title screen, in the lobby, or for a player who is out. */
export class FreeHands implements Hands {
  readonly mat = new Mat(SYSTEM_CLOCK.now);
  readonly hand = createStore<Hand>(() => FRESH_HAND);

  constructor(readonly mayFold: () => boolean = () => true) {
    this.hand.subscribe((hand) => this.mat.follow(hand));
  }

  allows(): boolean {
    return true;
  }

  act(action: PlayerAction, at: number): void {
    const hand = this.hand.getState();
    if (action.type === 'serve' || action.type === 'giveUp') return;
    if (!handRefusal(hand, action, Infinity)) this.hand.setState(handAfter(hand, action, at));
  }

  reset(): void {
    this.hand.setState(FRESH_HAND);
  }
}

export const titleHands: FreeHands = new FreeHands();
