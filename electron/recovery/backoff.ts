/** After a process has been healthy for this long, its earlier failures are forgotten. */
export const HEALTHY_MS = 30_000;

/** Counts failures in a row, and says how long to wait after each. */
export class Backoff {
  failures = 0;
  private healthySince: number | null = null;

  /** The last of the delays repeats for all later failures. */
  constructor(
    private readonly delays: readonly number[],
    private readonly now: () => number,
  ) {}

  /** The wait after the latest failure. */
  get delay(): number {
    return this.delays[Math.min(this.failures, this.delays.length) - 1] ?? 0;
  }

  noteFailure(): void {
    this.failures++;
    this.healthySince = null;
  }

  noteHealthy(): void {
    this.healthySince ??= this.now();
    if (this.now() - this.healthySince >= HEALTHY_MS) this.failures = 0;
  }
}
