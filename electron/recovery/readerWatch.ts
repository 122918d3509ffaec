import { Backoff } from './backoff.ts';
import { chanceUnder, type Load } from './load.ts';
import { PATIENCE_AT_START_MS, PATIENCE_MS, Patience } from './patience.ts';

/** The wait after each death in a row. One death more, and the reader is given up on. */
export const RESTART_DELAYS_MS = [100, 300, 1000, 2000];

/** Decides when the mouse reader is hung, and when to start another. */
export class ReaderWatch {
  private readonly patience: Patience;
  private readonly backoff: Backoff;
  private limit = PATIENCE_AT_START_MS;

  constructor(now: () => number) {
    this.patience = new Patience(now);
    this.backoff = new Backoff(RESTART_DELAYS_MS, now);
  }

  get deaths(): number {
    return this.backoff.failures;
  }

  get isHung(): boolean {
    return this.patience.waited >= this.limit;
  }

  hear(): void {
    this.limit = PATIENCE_MS;
    this.patience.renew();
    this.backoff.noteWell();
  }

  tick(load: () => Load): void {
    this.patience.tick(this.patience.isOverdue ? chanceUnder(load()) : 1);
  }

  /** Gives the time to wait before the next start, or null to give up. */
  noteDeath(): number | null {
    this.limit = PATIENCE_AT_START_MS;
    this.patience.renew();
    this.backoff.noteFailure();
    return this.deaths > RESTART_DELAYS_MS.length ? null : this.backoff.delay;
  }
}
