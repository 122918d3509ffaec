import type { Unlocking } from './contract.ts';
import { matchesPin } from './pin.ts';

/** The wait after each wrong try in a row. The last holds from then on, so no prank costs more. */
const WAITS_S = [1, 2, 5, 15, 30, 60, 120, 300];
/** After so long a quiet, yesterday's prank no longer lengthens the wait after a slip of today. */
const FORGIVEN_MS = 60 * 60_000;

/** Hears one try at a time, and after a wrong one none for a while. */
export class PinGuard {
  /** On the clock of `performance.now`, which nobody can set. */
  private deafUntil = 0;
  private forgiving?: NodeJS.Timeout;
  private isChecking = false;

  /** A restart begins the wait anew, because only the settable clock knows how long it took. */
  constructor(
    private wrongTries: number,
    private readonly remember: (wrongTries: number) => void,
  ) {
    if (wrongTries > 0) this.beginWait();
  }

  async check(pin: string, hash: string): Promise<Unlocking> {
    if (this.isChecking) return { status: 'tooSoon', waitMs: this.waitMs };
    const leftMs = Math.ceil(this.deafUntil - performance.now());
    if (leftMs > 0) return { status: 'tooSoon', waitMs: leftMs };

    // It counts as wrong until it is known to be right, so that pulling the plug gains nothing.
    clearTimeout(this.forgiving);
    this.count(this.wrongTries + 1);
    this.isChecking = true;
    const isRight = await matchesPin(pin, hash).finally(() => {
      this.isChecking = false;
      this.beginWait();
    });
    if (!isRight) return { status: 'wrong', waitMs: this.waitMs };
    this.forgive();
    return { status: 'unlocked' };
  }

  forgive(): void {
    clearTimeout(this.forgiving);
    this.count(0);
    this.deafUntil = 0;
  }

  private get waitMs(): number {
    return 1000 * WAITS_S[Math.min(Math.max(this.wrongTries, 1), WAITS_S.length) - 1];
  }

  private beginWait(): void {
    this.deafUntil = performance.now() + this.waitMs;
    this.forgiving = setTimeout(() => this.forgive(), FORGIVEN_MS).unref();
  }

  private count(wrongTries: number): void {
    this.wrongTries = wrongTries;
    this.remember(wrongTries);
  }
}
