import { setTimeout as sleep } from 'node:timers/promises';
import { mix } from '../../renderer/layout/geometry.ts';
import { toPixels } from '../../renderer/layout/mat.ts';
import { MATS } from './match.ts';
import type { Mouse } from './mouse.ts';

/** An ordinary mouse reports 125 times a second. */
const TICK_MS = 8;
const TICKS_IN_DRAG = 120;

// In tiles. The drags cross the cloth's middle line, so that half of it swings.
export const ROW = 1.5;
const DRAGS = [
  { from: 1.5, sign: 1, isFold: true },
  { from: 2.5, sign: -1, isFold: false },
];
const NEAREST = 0.2;
const FURTHEST = 0.9;

/**
 * A hand at each mat, out of step with the others. It carries half the cloth to and fro and folds it,
 * then carries it to and fro and opens it again, with no pause.
 */
export class Folders {
  /** How many folds each has made. */
  readonly folds: number[];
  private tick = 0;

  constructor(private readonly mice: readonly Mouse[]) {
    this.folds = mice.map(() => 0);
  }

  /** Goes on from where they stopped, until `work` is done. */
  async foldDuring<Result>(work: () => Promise<Result>): Promise<Result> {
    let isDone = false;
    const folding = this.foldUntil(() => isDone);
    try {
      return await work();
    } finally {
      isDone = true;
      await folding;
    }
  }

  private async foldUntil(isDone: () => boolean): Promise<void> {
    for (let due = performance.now(); !isDone(); due += TICK_MS) {
      await sleep(Math.max(0, due - performance.now()));
      for (const seat of this.mice.keys()) {
        const ownTick = this.tick - Math.round((seat * TICKS_IN_DRAG) / this.mice.length);
        if (ownTick >= 0) this.act(seat, ownTick);
      }
      this.tick++;
    }
  }

  private act(seat: number, tick: number): void {
    const mouse = this.mice[seat];
    const { from, sign, isFold } = DRAGS[Math.floor(tick / TICKS_IN_DRAG) % DRAGS.length];
    const share = (tick % TICKS_IN_DRAG) / (TICKS_IN_DRAG - 1);
    const reach = share === 0 ? 0 : mix(NEAREST, FURTHEST, outBackAndOut(share));
    mouse.moveTo(toPixels(MATS[seat], { x: from + sign * reach, y: ROW }));
    if (share === 0) mouse.press();
    if (share === 1) mouse.release();
    if (share === 1 && isFold) this.folds[seat]++;
  }
}

function outBackAndOut(share: number): number {
  return (1 - Math.cos(3 * Math.PI * share)) / 2;
}
