import { setImmediate as nextTurn } from 'node:timers/promises';
import { now } from '../../electron/mice/clock.ts';
import type { XPointer } from '../driver/xPointer.ts';

/** Each hand goes to and fro along a diagonal, one count on each axis in a report. */
export const COUNTS_IN_MOVE = 2;
const REPORTS_IN_STROKE = 50;
const REPORTS_BETWEEN_BUTTONS = 50;

export interface Sent {
  /** When each move was sent to the server. */
  readonly moves: number[];
  distance: number;
  buttons: number;
}

/** Sends a report from each pointer every millisecond. One that is late is sent, not skipped. */
export async function moveAtFullRate(
  pointers: readonly XPointer[],
  seconds: number,
): Promise<Sent[]> {
  const sent = pointers.map((): Sent => ({ moves: [], distance: 0, buttons: 0 }));
  const nothing = new Int32Array(new SharedArrayBuffer(4));
  const start = now();

  for (let report = 0; report < seconds * 1000; report++) {
    // Timers are too coarse for this, and spinning would take a core from the game.
    Atomics.wait(nothing, 0, 0, start + report - now());
    const step = Math.floor(report / REPORTS_IN_STROKE) % 2 === 0 ? 1 : -1;
    for (const [index, pointer] of pointers.entries()) {
      const hand = sent[index];
      hand.moves.push(now());
      hand.distance += COUNTS_IN_MOVE;
      pointer.move(step, -step);
      // The middle button means nothing to the game, so the table stays idle.
      if (report % REPORTS_BETWEEN_BUTTONS === index)
        pointer.button('middle', hand.buttons++ % 2 === 0);
    }
    await nextTurn();
  }
  await Promise.all(pointers.map((pointer) => pointer.delivered()));
  return sent;
}
