import { createStore } from 'zustand';
import type { Dice } from '../../../engine/dice.ts';
import { roundOf, type Seat } from '../../../engine/match/match.ts';
import { oneButtonWays } from '../../../engine/puzzle/oneButton.ts';
import { Drag } from '../../input/drag.ts';
import { gripAt } from '../../input/gesture.ts';
import { type Stroke, strokeFor } from '../../input/stroke.ts';
import type { Point } from '../../layout/geometry.ts';
import { type MatFrame, toPixels } from '../../layout/mat.ts';
import { eased } from '../../motion/shots.ts';
import { inNextFrame } from '../../platform/frames.ts';
import { SYSTEM_CLOCK } from '../../referee/clock.ts';
import type { Session, WatchedHands } from '../session.ts';

/** Just off the cloth's corner, in tiles. */
const RESTING_PLACE: Point = { x: 3.9, y: 3.55 };
const REACH_MS = 450;
const PRESS_MS = 220;
const DRAG_MS = 850;
const STUDY_MS = 1500;
const THINK_MS = 500;
const LOOK_AGAIN_MS = 200;

export interface Glove {
  /** In tiles of the mat. */
  readonly at: Point;
  readonly isDown: boolean;
}

export interface Part {
  readonly session: Session;
  readonly seat: Seat;
  readonly dice: Dice;
  readonly frame: () => MatFrame;
}

/** A bot that folds as a newcomer should: with a hand that can be seen, and one button's drags. */
export class Demonstrator {
  readonly glove = createStore<Glove>(() => ({ at: RESTING_PLACE, isDown: false }));
  private readonly hands: WatchedHands;
  private isDismissed = false;

  constructor(private readonly part: Part) {
    this.hands = part.session.handsAt(part.seat);
    // The referee's own bots fold with no hand, so to the referee this one is a person.
    part.session.referee.seatBot(part.seat, null);
  }

  async play(): Promise<void> {
    while (!this.isDismissed) await this.takeTurn();
  }

  dismiss(): void {
    this.isDismissed = true;
  }

  private get mayAct(): boolean {
    return !this.isDismissed && this.hands.mayFold();
  }

  private async takeTurn(): Promise<void> {
    const { session, dice } = this.part;
    if (!this.mayAct) return this.rest();
    const isFirstFold = this.hands.hand.getState().folds === 0;
    await wait((isFirstFold ? STUDY_MS : THINK_MS) * dice.between(0.4, 1.6));

    const round = roundOf(session.referee.match);
    if (!round || !this.mayAct) return;
    const { pose } = this.hands.mat;
    const [move] = dice.pick(oneButtonWays(pose.cloth, round.card.order));
    const stroke = move && strokeFor(pose, move);
    if (stroke) await this.fold(stroke);
    else this.hands.act({ type: 'serve' }, SYSTEM_CLOCK.now());
  }

  private async rest(): Promise<void> {
    if (this.glove.getState().at !== RESTING_PLACE) await this.glide(RESTING_PLACE, REACH_MS);
    await wait(LOOK_AGAIN_MS);
  }

  private async fold(stroke: Stroke): Promise<void> {
    await this.glide(stroke.from, REACH_MS);
    this.glove.setState({ isDown: true });
    await wait(PRESS_MS);
    await this.drag(stroke);
    this.glove.setState({ isDown: false });
  }

  private async drag({ from, to }: Stroke): Promise<void> {
    const grip = this.mayAct && gripAt(this.hands.mat.pose, from, true);
    if (!grip) return;
    const frame = this.part.frame();
    const drag = new Drag({ frame, hands: this.hands }, grip, SYSTEM_CLOCK.now());
    await this.glide(to, DRAG_MS, (at) => drag.move(toPixels(frame, at), SYSTEM_CLOCK.now()));
    if (this.mayAct) drag.release(toPixels(frame, to), SYSTEM_CLOCK.now());
    else drag.cancel();
  }

  private async glide(to: Point, ms: number, onStep?: (at: Point) => void): Promise<void> {
    const from = this.glove.getState().at;
    const startedAt = SYSTEM_CLOCK.now();
    for (let share = 0; share < 1 && !this.isDismissed; ) {
      await new Promise<void>((resolve) => inNextFrame('input', resolve));
      share = eased(SYSTEM_CLOCK.now() - startedAt, 0, ms);
      const between = {
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
      };
      const at = share < 1 ? between : to;
      this.glove.setState({ at });
      onStep?.(at);
    }
  }
}

function wait(ms: number): Promise<void> {
  return new Promise((resolve) => SYSTEM_CLOCK.after(ms, resolve));
}
