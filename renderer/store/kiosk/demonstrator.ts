import type { Dice } from '../../../engine/dice.ts';
import { roundOf, type Seat } from '../../../engine/match/match.ts';
import { oneButtonWays } from '../../../engine/puzzle/oneButton.ts';
import { SYSTEM_CLOCK, wait } from '../../referee/clock.ts';
import { GlovedHand } from '../glovedHand.ts';
import type { Session, WatchedHands } from '../session.ts';

const STUDY_MS = 1500;
const THINK_MS = 500;
const LOOK_AGAIN_MS = 200;

export interface Part {
  readonly session: Session;
  readonly seat: Seat;
  readonly dice: Dice;
}

/** A bot that folds as a newcomer should: with a hand that can be seen, and one button's drags. */
export class Demonstrator {
  readonly hand: GlovedHand;
  private readonly hands: WatchedHands;
  private isDismissed = false;

  constructor(private readonly part: Part) {
    this.hands = part.session.handsAt(part.seat);
    this.hand = new GlovedHand(this.hands);
    // The referee's own bots fold with no hand, so to the referee this one is a person.
    part.session.referee.seatBot(part.seat, null);
  }

  async play(): Promise<void> {
    while (!this.isDismissed) await (this.hand.mayAct ? this.takeTurn() : this.rest());
  }

  dismiss(): void {
    this.isDismissed = true;
    this.hand.dismiss();
  }

  private async takeTurn(): Promise<void> {
    const { session, dice } = this.part;
    const isFirstFold = this.hands.hand.getState().folds === 0;
    await wait((isFirstFold ? STUDY_MS : THINK_MS) * dice.between(0.4, 1.6));

    const round = roundOf(session.referee.match);
    if (!round || !this.hand.mayAct) return;
    const [move] = dice.pick(oneButtonWays(this.hands.mat.pose.cloth, round.card.order));
    if (move) await this.hand.fold(move);
    else this.hands.act({ type: 'serve' }, SYSTEM_CLOCK.now());
  }

  private async rest(): Promise<void> {
    await this.hand.rest();
    await wait(LOOK_AGAIN_MS);
  }
}
