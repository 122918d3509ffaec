import { createStore } from 'zustand';
import { isSameMove, type Move } from '../../../engine/cloth/move.ts';
import { SYSTEM_CLOCK, wait } from '../../referee/clock.ts';
import { GlovedHand } from '../glovedHand.ts';
import type { WatchedHands } from '../session.ts';

/** Time for a cloth to open, or a flap to land, before the next fold. */
const BREATH_MS = 450;

export interface Showing {
  readonly hand: GlovedHand;
  /** The fold being made, from 1, and how many there are in all. */
  readonly fold: number;
  readonly folds: number;
}

/** Folds a way on a cloth with the gloved hand, until it is done or stopped. */
export class Guide {
  readonly showing = createStore<Showing | null>(() => null);

  constructor(private readonly hands: WatchedHands) {}

  /** `way` starts from the flat cloth. If the cloth is part of the way there, it goes on from that. */
  async show(way: readonly Move[]): Promise<void> {
    this.stop();
    const hand = new GlovedHand(this.hands);
    const { history } = this.hands.hand.getState();
    const isOnItsWay =
      history.length < way.length &&
      history.every(({ step }, index) => isSameMove(step.move, way[index]));
    if (!isOnItsWay) this.hands.act({ type: 'flatten' }, SYSTEM_CLOCK.now());

    for (let made = isOnItsWay ? history.length : 0; made < way.length && hand.mayAct; made++) {
      this.showing.setState({ hand, fold: made + 1, folds: way.length });
      await hand.fold(way[made]);
      await wait(BREATH_MS);
    }
    if (hand.mayAct) this.stop();
  }

  stop(): void {
    this.showing.getState()?.hand.dismiss();
    this.showing.setState(null, true);
  }
}
