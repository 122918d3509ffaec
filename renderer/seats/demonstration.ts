import type { TileSet } from '../../engine/cloth/tiles.ts';
import type { Dice } from '../../engine/dice.ts';
import { oneButtonWays } from '../../engine/puzzle/oneButton.ts';
import type { ClothController } from '../input/clothController.ts';
import { wait } from '../platform/clock.ts';
import { DemoHand, type Timing } from './demoHand.ts';

const FIRST_THOUGHT_MS = 1500;
const THOUGHT_MS = 500;
const LOOK_AGAIN_MS = 200;

/** Plays a seat as a newcomer should: with a hand that can be seen, and one button's drags. */
export class Demonstration {
  readonly hand: DemoHand;
  private isDisposed = false;

  constructor(
    private readonly cloth: ClothController,
    /** The order on the table. */
    private readonly orderNow: () => TileSet | undefined,
    private readonly dice: Dice,
    private readonly timing: Timing,
  ) {
    this.hand = new DemoHand(cloth, timing);
    void this.play();
  }

  dispose(): void {
    this.isDisposed = true;
    this.hand.dispose();
  }

  private async play(): Promise<void> {
    while (!this.isDisposed) await (this.hand.mayAct ? this.takeTurn() : this.rest());
  }

  private async takeTurn(): Promise<void> {
    const { cloth, dice, timing } = this;
    const thoughtMs = cloth.hand.getState().folds === 0 ? FIRST_THOUGHT_MS : THOUGHT_MS;
    await wait(timing.clock, thoughtMs * dice.between(0.4, 1.6));

    const order = this.orderNow();
    if (order === undefined || !this.hand.mayAct) return;
    const [move] = dice.pick(oneButtonWays(cloth.hand.getState().cloth, order));
    if (move) await this.hand.fold(move);
    else cloth.act({ type: 'serve' }, timing.clock.now());
  }

  private async rest(): Promise<void> {
    await this.hand.rest();
    await wait(this.timing.clock, LOOK_AGAIN_MS);
  }
}
