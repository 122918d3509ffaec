import type { Unlocking } from './contract.ts';
import { matchesPin } from './pin.ts';

/** The wait after each wrong try in a row. The last holds from then on, so no prank costs more. */
const WAITS_S = [1, 2, 5, 15, 30, 60, 120, 300];

/** Hears one try at a time, and after a wrong one none for a while. */
export class PinGuard {
  /** On the clock of `performance.now`, which nobody can set. */
  private deafUntil: number;
  private isChecking = false;

  /** A restart begins the wait anew, because only the settable clock knows how long it took. */
  constructor(
    private wrongTries: number,
    private readonly remember: (wrongTries: number) => void,
  ) {
    this.deafUntil = performance.now() + this.waitMs;
  }

  async check(pin: string, hash: string): Promise<Unlocking> {
    const leftMs = this.isChecking ? this.waitMs : Math.ceil(this.deafUntil - performance.now());
    if (leftMs > 0) return { status: 'tooSoon', waitMs: leftMs };

    // It counts as wrong until it is known to be right, so that pulling the plug gains nothing.
    this.count(this.wrongTries + 1);
    this.isChecking = true;
    const isRight = await matchesPin(pin, hash).finally(() => {
      this.isChecking = false;
      this.deafUntil = performance.now() + this.waitMs;
    });
    if (!isRight) return { status: 'wrong', waitMs: this.waitMs };
    this.forgive();
    return { status: 'unlocked' };
  }

  forgive(): void {
    this.count(0);
    this.deafUntil = 0;
  }

  private get waitMs(): number {
    if (this.wrongTries === 0) return 0;
    return 1000 * WAITS_S[Math.min(this.wrongTries, WAITS_S.length) - 1];
  }

  private count(wrongTries: number): void {
    this.wrongTries = wrongTries;
    this.remember(wrongTries);
  }
}
