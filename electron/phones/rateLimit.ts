import type { Rate } from './limits.ts';

/** Counts how much of a rate each key has used: an address, say. */
export class RateLimit {
  /** When all that a key has used will have been made up for. */
  private readonly clearAt = new Map<string, number>();

  constructor(
    private readonly rate: Rate,
    private readonly now: () => number,
  ) {}

  isSpent(key = ''): boolean {
    const owedMs = (this.clearAt.get(key) ?? 0) - this.now();
    return owedMs > (1000 * (this.rate.burst - 1)) / this.rate.perSecond;
  }

  /** Counts one more, if there is room for it. */
  take(key = ''): boolean {
    if (this.isSpent(key)) return false;
    const from = Math.max(this.now(), this.clearAt.get(key) ?? 0);
    this.clearAt.set(key, from + 1000 / this.rate.perSecond);
    return true;
  }
}
