export const TICK_MS = 500;
/** How long a process may give no sign of life, while it has every chance to. */
export const PATIENCE_MS = 2500;
export const PATIENCE_AT_START_MS = 15_000;

/** However busy the machine, this much of the time counts, so every wait has an end. */
const LEAST_CHANCE = 1 / 8;
/** A tick this late means that the machine slept or stood still, and all else needs time to wake. */
const LONG_GAP_MS = 3000;
const WAKING_MS = 5000;

/** Adds up the time that a process has had to answer. Its owner ticks it every `TICK_MS`. */
export class Patience {
  waited = 0;
  private tickedAt: number;
  private ticksSinceAnswer = 0;

  /** `now` must go on while the machine sleeps. */
  constructor(private readonly now: () => number) {
    this.tickedAt = now();
  }

  /** False as long as answers keep coming, so that nothing needs to be measured. */
  get isOverdue(): boolean {
    return this.ticksSinceAnswer > 0;
  }

  renew(): void {
    this.waited = Math.min(this.waited, 0);
    this.ticksSinceAnswer = 0;
  }

  /** `chance` is the share of the time since the last tick in which the process could work. */
  tick(chance: number): void {
    const gap = Math.abs(this.now() - this.tickedAt);
    this.tickedAt = this.now();
    this.ticksSinceAnswer++;
    if (gap >= LONG_GAP_MS) this.waited = -WAKING_MS;
    else this.waited += TICK_MS * Math.min(1, Math.max(chance, LEAST_CHANCE));
  }
}
