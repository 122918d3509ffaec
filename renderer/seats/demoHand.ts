import { createStore } from 'zustand';
import { extentOf } from '../../engine/cloth/cloth.ts';
import type { Move } from '../../engine/cloth/move.ts';
import type { TileSet } from '../../engine/cloth/tiles.ts';
import type { Dice } from '../../engine/dice.ts';
import { isOneButton, oneButtonWays } from '../../engine/puzzle/oneButton.ts';
import type { ClothController } from '../input/clothController.ts';
import { Drag } from '../input/drag.ts';
import { gripAt } from '../input/gesture.ts';
import { type Stroke, strokeFor } from '../input/stroke.ts';
import { type Clock, wait } from '../platform/clock.ts';
import type { Frames } from '../platform/frames.ts';
import { mix, ORIGIN, type Point } from '../table/layout/geometry.ts';
import { MAT_TILES, matFrame, toPixels } from '../table/layout/mat.ts';
import { eased } from '../table/motion/cameraPoses.ts';

/** Just off the cloth's corner, in tiles. */
const RESTING_PLACE: Point = { x: 3.9, y: 3.55 };
/** The glove goes by tiles, so any frame will do for its drags. */
const FRAME = matFrame(ORIGIN, MAT_TILES);
const REACH_MS = 450;
const PRESS_MS = 220;
const DRAG_MS = 850;

export interface Glove {
  /** In tiles of the mat. */
  readonly at: Point;
  readonly isDown: boolean;
  /** It is making a fold that takes the right button. */
  readonly isUnder: boolean;
}

interface Timing {
  readonly clock: Clock;
  readonly frames: Frames;
}

/** A hand that can be seen. It folds through the same gesture code as a person's. */
export class DemoHand {
  readonly glove = createStore<Glove>(() => ({ at: RESTING_PLACE, isDown: false, isUnder: false }));
  private isDisposed = false;
  private held: Drag | null = null;

  constructor(
    private readonly controller: ClothController,
    private readonly timing: Timing,
  ) {}

  get mayAct(): boolean {
    return !this.isDisposed && this.controller.mayFold();
  }

  /** A move that no drag onto a neighbour makes, such as a turn over, is made without the glove. */
  async fold(move: Move): Promise<void> {
    const { pose } = this.controller.animation;
    const isUnder = !isOneButton(move, extentOf(pose.cloth));
    const stroke = strokeFor(pose, isUnder ? { ...move, over: true } : move);
    if (!stroke) {
      await this.rest();
      if (this.mayAct) this.controller.act({ type: 'move', move }, this.timing.clock.now());
      return;
    }
    this.glove.setState({ isUnder });
    await this.glide(stroke.from, REACH_MS);
    this.glove.setState({ isDown: true });
    await wait(this.timing.clock, PRESS_MS);
    await this.drag(stroke, !isUnder);
    this.glove.setState({ isDown: false, isUnder: false });
  }

  async rest(): Promise<void> {
    if (this.glove.getState().at !== RESTING_PLACE) await this.glide(RESTING_PLACE, REACH_MS);
  }

  /** A flap in the hand is dropped at once, so that another hand can take the cloth. */
  dispose(): void {
    this.isDisposed = true;
    this.letGo();
  }

  private async drag({ from, to }: Stroke, over: boolean): Promise<void> {
    const grip = this.mayAct && gripAt(this.controller.animation.pose, from, over);
    if (!grip) return;
    this.held = new Drag(
      { frame: FRAME, controller: this.controller },
      grip,
      this.timing.clock.now(),
    );
    await this.glide(to, DRAG_MS, (at) =>
      this.held?.move(toPixels(FRAME, at), this.timing.clock.now()),
    );
    if (this.mayAct) this.held?.release(toPixels(FRAME, to), this.timing.clock.now());
    this.letGo();
  }

  private letGo(): void {
    this.held?.cancel();
    this.held = null;
  }

  private async glide(to: Point, ms: number, onStep?: (at: Point) => void): Promise<void> {
    const from = this.glove.getState().at;
    const startedAt = this.timing.clock.now();
    for (let share = 0; share < 1 && !this.isDisposed; ) {
      await new Promise<void>((resolve) => this.timing.frames.inNextFrame('input', resolve));
      share = eased(this.timing.clock.now() - startedAt, 0, ms);
      const at = share < 1 ? { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) } : to;
      this.glove.setState({ at });
      onStep?.(at);
    }
  }
}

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
