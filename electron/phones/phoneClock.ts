import { ClockOffset, type Pong } from '../clockOffset.ts';
import { BELIEVED_MS } from './limits.ts';

/** Quick pings at first, so that the clock is in step before the first round. */
const FIRST_PINGS = { count: 60, everyMs: 50 };
const PING_EVERY_MS = 1000;

/** Turns the times that one phone gives into the server's, as far as they can be believed. */
export class PhoneClock {
  private readonly offset = new ClockOffset();
  private pings = 0;
  private lastAt = -Infinity;

  /** Counts a ping, and says how long to wait before the next. */
  notePing(): number {
    return ++this.pings < FIRST_PINGS.count ? FIRST_PINGS.everyMs : PING_EVERY_MS;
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
