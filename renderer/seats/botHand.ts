import type { ClothController } from '../input/clothController.ts';
import type { Stop } from '../platform/store.ts';
import type { BotTurn } from './bots.ts';
import type { Timing } from './demoHand.ts';
import { DemoHand, GESTURE_MS } from './demoHand.ts';

/** A bot is seen to take no longer than this over a fold, and thinks for the rest of its time. */
const LONGEST_GESTURE_MS = 1000;
/** With more time than this to spare, it takes its hand off the cloth. */
const REST_FROM_MS = 700;

/**
 * Mimes a bot's next fold, so that its flap is about to land when the referee makes the move. It only
 * shows: a bot plays the same whether or not it is seen.
 */
export class BotHand {
  readonly hand: DemoHand;
  private turn: BotTurn | null = null;
  private cancelWait: Stop = () => {};

  constructor(
    cloth: ClothController,
    private readonly timing: Timing,
  ) {
    this.hand = new DemoHand(cloth, timing);
  }

  /** `now` is the match's time. With null, the bot is not about to do anything. */
  follow(turn: BotTurn | null, now: number): void {
    if (turn === this.turn) return;
    const { hand } = this;
    this.turn = turn;
    this.cancelWait();
    hand.stop();
    if (!turn) return;

    const { action } = turn;
    const left = turn.at - now;
    const gestureMs = action.type === 'move' ? Math.min(left, LONGEST_GESTURE_MS) : 0;
    if (left - gestureMs > REST_FROM_MS) void hand.rest();
    if (action.type !== 'move' || left <= 0) return;
    this.cancelWait = this.timing.clock.after(left - gestureMs, () => {
      hand.stop();
      void hand.carry(action.move, gestureMs / GESTURE_MS);
    });
  }

  dispose(): void {
    this.cancelWait();
    this.hand.dispose();
  }
}
