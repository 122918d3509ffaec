import { createStore } from 'zustand';
import { extentOf } from '../../engine/cloth/cloth.ts';
import type { Move } from '../../engine/cloth/move.ts';
import type { TileSet } from '../../engine/cloth/tiles.ts';
import type { Dice } from '../../engine/dice.ts';
import { isOneButton, oneButtonWays } from '../../engine/puzzle/oneButton.ts';
import type { ClothController } from '../input/clothController.ts';
import { Drag } from '../input/drag.ts';
import { gripAt } from '../input/gesture.ts';
import { strokeFor } from '../input/stroke.ts';
import { type Clock, wait } from '../platform/clock.ts';
import type { Frames } from '../platform/frames.ts';
import { straightDown } from '../table/layout/camera.ts';
import { mix, type Point } from '../table/layout/geometry.ts';
import { eased } from '../table/motion/easing.ts';

/** On the cloth's edge, in tiles. */
const RESTING_PLACE: Point = { x: 3, y: 3.85 };

const REACH_MS = 450;
const PRESS_MS = 220;
const DRAG_MS = 850;
export const GESTURE_MS: number = REACH_MS + PRESS_MS + DRAG_MS;

interface DemoGlove {
  /** In tiles of the mat. */
  readonly at: Point;
  readonly isDown: boolean;
  /** It is making a fold that takes the right button. */
  readonly isUnder: boolean;
}

export interface Timing {
  readonly clock: Clock;
  readonly frames: Frames;
}

/** A hand that can be seen. It folds through the same gesture code as a person's. */
export class DemoHand {
  readonly glove = createStore<DemoGlove>(() => ({
    at: RESTING_PLACE,
    isDown: false,
    isUnder: false,
  }));
  /** It changes whenever the hand is stopped, which ends whatever it was doing. */
  private task = 0;
  private isDisposed = false;
  private held: Drag | null = null;

  constructor(
    readonly controller: ClothController,
    private readonly timing: Timing,
  ) {}

  get mayAct(): boolean {
    return !this.isDisposed && this.controller.mayFold();
  }

  /** A move that no drag onto a neighbour makes, such as a turn over, is made without the glove. */
  async fold(move: Move): Promise<void> {
    const { task } = this;
    const isUnder = !isOneButton(move, extentOf(this.controller.animation.pose.cloth));
    this.glove.setState({ isUnder });
    await this.carry(move, 1);
    if (task !== this.task) return;
    if (!this.held) await this.rest();
    if (this.mayAct) this.controller.act({ type: 'move', move }, this.timing.clock.now());
    this.stop();
  }

  /** Carries the flap of a move over, in a share of the usual time, and keeps hold of it. */
  async carry(move: Move, pace: number): Promise<void> {
    const { task, controller, timing } = this;
    const { pose } = controller.animation;
    const over = isOneButton(move, extentOf(pose.cloth));
    const stroke = strokeFor(pose, over ? move : { ...move, over: true });
    if (!stroke) return;

    await this.glide(stroke.from, pace * REACH_MS);
    if (task !== this.task) return;
    this.glove.setState({ isDown: true });
    await wait(timing.clock, pace * PRESS_MS);
    const grip = task === this.task && this.mayAct && gripAt(pose, straightDown(stroke.from), over);
    if (!grip) return;
    const drag = new Drag(controller, grip, timing.clock.now());
    this.held = drag;
    await this.glide(stroke.to, pace * DRAG_MS, (at) =>
      drag.move(straightDown(at), timing.clock.now()),
    );
  }

  async rest(): Promise<void> {
    if (this.glove.getState().at !== RESTING_PLACE) await this.glide(RESTING_PLACE, REACH_MS);
  }

  /** A flap in the hand is dropped at once, so that another hand can take the cloth. */
  stop(): void {
    this.task++;
    this.held?.cancel();
    this.held = null;
    this.glove.setState({ isDown: false, isUnder: false });
  }

  dispose(): void {
    this.isDisposed = true;
    this.stop();
  }

  private async glide(to: Point, ms: number, onStep?: (at: Point) => void): Promise<void> {
    const { task, timing } = this;
    const from = this.glove.getState().at;
    const startedAt = timing.clock.now();
    for (let share = 0; share < 1 && !this.isDisposed; ) {
      await new Promise<void>((resolve) => timing.frames.inNextFrame('input', resolve));
      if (task !== this.task) return;
      share = eased(timing.clock.now() - startedAt, 0, ms);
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
