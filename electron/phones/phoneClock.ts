import { ClockOffset, type Pong } from '../clockOffset.ts';
import { BELIEVED_MS } from './limits.ts';

/** Quick pings at first, so that the clock is in step before the first round. */
const FIRST_PINGS = { count: 60, waitMs: 20 };
const USUAL_WAIT_MS = 500;

/** Turns the times that one phone gives into the server's, as far as they can be believed. */
export class PhoneClock {
  private readonly offset = new ClockOffset();
  private pings = 0;
  private lastAt = -Infinity;

  /**
   * How long to wait for the next ping, once one has been answered. Two must not be under way at
   * once: a socket keeps its order, so a slow one would hold up a quick one.
   */
  nextWait(): number {
    return ++this.pings < FIRST_PINGS.count ? FIRST_PINGS.waitMs : USUAL_WAIT_MS;
  }

  notePong(pong: Pong, returnedAt: number): void {
    this.offset.add(pong, returnedAt);
  }

  /** It is never later than the arrival, nor earlier than the phone's action before. */
  timeOf(phoneTime: number, arrivedAt: number): number {
    const claimed = phoneTime + this.offset.value;
    const earliest = Math.max(arrivedAt - BELIEVED_MS, this.lastAt);
    this.lastAt = claimed < arrivedAt ? Math.max(claimed, earliest) : arrivedAt;
    return this.lastAt;
  }
}
