// The load under which frames are measured: five pointers that never stop folding.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { SIDE } from '../../engine/cloth/tiles.ts';
import { mix } from '../../renderer/table/layout/geometry.ts';
import { type MatFrame, toPixels } from '../../renderer/table/layout/mat.ts';
import { layOutTable } from '../../renderer/table/layout/table.ts';
import { WINDOW } from '../driver/window.ts';
import type { XPointer } from '../driver/xPointer.ts';
import type { DrawnFrame, Line } from './page/pixels.ts';

/** An ordinary mouse reports 125 times a second. */
const TICK_MS = 8;
const TICKS_IN_DRAG = 120;
/** Frames are not counted until the pointers have been moving for this long. */
const RUN_UP_MS = 300;
/** In tiles. The drags cross the cloth's middle line, so that half of it swings. */
const DRAG = { row: 1.5, foldFrom: 1.5, openFrom: 2.5, nearest: 0.2, furthest: 0.9 };

export const MATS: readonly MatFrame[] = layOutTable(WINDOW, 5).seats.map(({ mat }) => mat);

/** `from` and `to` are in tiles. */
export function lineAcross(mat: MatFrame, from: number, to: number): Line {
  const { x, y } = toPixels(mat, { x: from, y: DRAG.row });
  return { y: Math.round(y), from: x, to: toPixels(mat, { x: to, y: DRAG.row }).x };
}

/** A mouse, or a finger on a phone. */
export type Folder = Pick<XPointer, 'moveTo' | 'button'>;

/** Each pointer carries half its cloth to and fro and folds it, then does the same to open it. */
export class FoldingPointers {
  /** How many folds each has made. */
  readonly folds: number[] = MATS.map(() => 0);
  private tick = 0;

  constructor(
    private readonly page: Page,
    private readonly pointers: readonly Folder[],
  ) {}

  /** Goes on from where the pointers stopped, and returns the frames that were drawn. */
  async record(ms: number): Promise<DrawnFrame[]> {
    const lines = MATS.map((mat) => lineAcross(mat, 0, SIDE));
    const recording = sleep(RUN_UP_MS).then(() =>
      this.page.evaluate(([lines, ms]) => window.probe.recordFrames(lines, ms), [
        lines,
        ms,
      ] as const),
    );
    for (let due = performance.now(); ; due += TICK_MS) {
      const frames = await Promise.race([recording, sleep(Math.max(0, due - performance.now()))]);
      if (frames && frames.length < 2) throw new Error(`Under two frames were drawn in ${ms} ms`);
      if (frames) return frames;
      for (const seat of MATS.keys()) this.step(seat);
      this.tick++;
    }
  }

  private step(seat: number): void {
    // Each starts a little after the one before, so that they are out of step.
    const tick = this.tick - Math.round((seat * TICKS_IN_DRAG) / MATS.length);
    if (tick < 0) return;
    const isFold = Math.floor(tick / TICKS_IN_DRAG) % 2 === 0;
    const progress = (tick % TICKS_IN_DRAG) / (TICKS_IN_DRAG - 1);
    const outBackAndOut = (1 - Math.cos(3 * Math.PI * progress)) / 2;
    const reach = progress === 0 ? 0 : mix(DRAG.nearest, DRAG.furthest, outBackAndOut);
    const x = isFold ? DRAG.foldFrom + reach : DRAG.openFrom - reach;
    this.pointers[seat].moveTo(toPixels(MATS[seat], { x, y: DRAG.row }));
    if (progress === 0 || progress === 1) this.pointers[seat].button('left', progress === 0);
    if (progress === 1 && isFold) this.folds[seat]++;
  }
}

export function meanFrameTime(frames: readonly DrawnFrame[]): number {
  return (frames[frames.length - 1].finishedAt - frames[0].finishedAt) / (frames.length - 1);
}

/** Whether a seat's cloth ever stayed the same for longer than both of these limits. */
export function liesStill(
  frames: readonly DrawnFrame[],
  seat: number,
  limit: { ms: number; frames: number },
): boolean {
  let lastChange = 0;
  return frames.some(({ finishedAt, changed }, index) => {
    if (changed[seat]) lastChange = index;
    const ms = finishedAt - frames[lastChange].finishedAt;
    return ms > limit.ms && index - lastChange > limit.frames;
  });
}
