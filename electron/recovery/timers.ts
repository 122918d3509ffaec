export const TICK_MS = 500;
/** A process counts as hung after it has been silent for this long with the CPU available to it. */
export const HANG_MS = 2500;
export const HANG_AT_START_MS = 15_000;

/** However busy the machine, this much of the time counts, so every wait has an end. */
const MIN_CPU_SHARE = 1 / 8;
/** A tick this late means that the machine slept, and other processes need time to wake. */
const LONG_GAP_MS = 3000;
const WAKE_UP_GRACE_MS = 5000;

/** Adds up the time in which a process could have answered. Call `tick` every `TICK_MS`. */
export class HangTimer {
  elapsedMs = 0;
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

  reset(): void {
    this.elapsedMs = Math.min(this.elapsedMs, 0);
    this.ticksSinceAnswer = 0;
  }

  /** `cpuShare` is the share of the time since the last tick in which the process could work. */
  tick(cpuShare: number): void {
    const gap = Math.abs(this.now() - this.tickedAt);
    this.tickedAt = this.now();
    this.ticksSinceAnswer++;
    if (gap >= LONG_GAP_MS) this.elapsedMs = -WAKE_UP_GRACE_MS;
    else this.elapsedMs += TICK_MS * Math.min(1, Math.max(cpuShare, MIN_CPU_SHARE));
  }
}

/** Recent use of the CPU, in cores. */
export interface CpuLoad {
  /** Used by the process that is being monitored. */
  readonly own: number;
  readonly gpu: number;
  /** Idle, on the whole machine. */
  readonly spare: number;
}

/** Less than this is a process's background noise. */
export const MIN_BUSY_CORES = 0.03;

/**
 * The share of the time in which a process could have run: what it used, plus what was idle. Even
 * a busy machine gives every runnable process a little, so one that used nothing was blocked.
 */
export function cpuShareUnder({ own, spare }: CpuLoad): number {
  return own === 0 ? 1 : own + spare;
}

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
