/** Whatever has worked for this long is healthy, and its earlier failures are forgotten. */
export const HEALTHY_MS = 30_000;

/** Counts failures in a row, and says how long to wait after each. */
export class Backoff {
  failures = 0;
  private wellSince: number | null = null;

  /** The last of the delays stands for all later ones. */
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
    this.wellSince = null;
  }

  noteWell(): void {
    this.wellSince ??= this.now();
    if (this.now() - this.wellSince >= HEALTHY_MS) this.failures = 0;
  }
}
