import { createStore } from 'zustand';
import { visible } from '../../../engine/cloth/cloth.ts';
import type { Hand } from '../../../engine/cloth/hand.ts';
import { isSameMove, type Move } from '../../../engine/cloth/move.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import { wayToShow } from '../../../engine/puzzle/hints.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import type { FoldFilter } from '../../../engine/puzzle/search.ts';
import { SYSTEM_CLOCK, wait } from '../../referee/clock.ts';
import { FreeHands } from '../freeHands.ts';
import { GlovedHand } from '../glovedHand.ts';
import type { Guest } from '../guests.ts';

const OPENING_MS = 700;
const BETWEEN_MS = 650;

/** A round that is over, as one player saw it. */
export interface Played {
  readonly card: Card;
  readonly menu: Menu;
  readonly guest: Guest;
  readonly hand: Hand;
}

interface Playback {
  readonly showing: GlovedHand | null;
  readonly isHeld: boolean;
}

/** "Show me": the player's own moves and a shortest solution, fold by fold and side by side. */
export class Review {
  readonly own = new FreeHands();
  readonly shortest = new FreeHands();
  readonly ownMoves: readonly Move[];
  readonly shortestMoves: readonly Move[];
  /** `showing` is null before it begins, and once it has ended. */
  readonly playback = createStore<Playback>(() => ({ showing: null, isHeld: false }));

  constructor(
    readonly played: Played,
    mayFold: FoldFilter,
  ) {
    this.ownMoves = played.hand.history.map(({ step }) => step.move);
    this.shortestMoves = wayToShow(played.card, this.ownMoves, mayFold);
  }

  /** It may still differ from the way on show, which turns nothing over and hides no dish needlessly. */
  get wasShortest(): boolean {
    const { card, hand } = this.played;
    const folds = hand.history.filter(({ step }) => step.closes).length;
    return visible(hand.cloth) === card.order && folds === card.par;
  }

  /** How many moves both ways begin with. */
  get shared(): number {
    const parting = this.shortestMoves.findIndex(
      (move, index) => !this.ownMoves[index] || !isSameMove(move, this.ownMoves[index]),
    );
    return parting < 0 ? this.shortestMoves.length : parting;
  }

  async play(): Promise<void> {
    this.stop();
    this.own.reset();
    this.shortest.reset();
    const showing = new GlovedHand(this.shortest);
    this.playback.setState({ showing, isHeld: false });
    await wait(OPENING_MS);
    const moves = Math.max(this.ownMoves.length, this.shortestMoves.length);
    for (let index = 0; index < moves && showing.mayAct; index++) {
      await this.playStep(showing, index);
      await wait(BETWEEN_MS);
      await this.released();
    }
    if (showing.mayAct) this.stop();
  }

  /** A fold under way is finished first. */
  hold(isHeld: boolean): void {
    this.playback.setState({ isHeld });
  }

  stop(): void {
    this.playback.getState().showing?.dismiss();
    this.playback.setState({ showing: null, isHeld: false });
  }

  private async playStep(showing: GlovedHand, index: number): Promise<void> {
    const [own, shortest] = [this.ownMoves.at(index), this.shortestMoves.at(index)];
    await (shortest ? showing.fold(shortest) : showing.rest());
    if (own && showing.mayAct) this.own.act({ type: 'move', move: own }, SYSTEM_CLOCK.now());
  }

  private released(): Promise<void> {
    return new Promise((resolve) => {
      const look = (): void => {
        if (this.playback.getState().isHeld) return;
        stopLooking();
        resolve();
      };
      const stopLooking = this.playback.subscribe(look);
      look();
    });
  }
}
