export interface Clock {
  /** Milliseconds, on the same scale as the times of input events. */
  now(): number;
  /** Returns a function that calls it off. */
  after(ms: number, callback: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  after: (ms, callback) => {
    const timer = setTimeout(callback, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};

export function wait(ms: number): Promise<void> {
  return new Promise((resolve) => SYSTEM_CLOCK.after(ms, resolve));
}

/** A match's own time: from 0, and standing still during a pause. */
export class Stopwatch {
  private startedAt: number;
  private stoppedAt: number | null = null;

  constructor(
    private readonly clock: Clock,
    elapsed = 0,
  ) {
    this.startedAt = clock.now() - elapsed;
  }

  get isStopped(): boolean {
    return this.stoppedAt !== null;
  }

  now(): number {
    return this.timeOf(this.stoppedAt ?? this.clock.now());
  }

  timeOf(clockTime: number): number {
    return clockTime - this.startedAt;
  }

  stop(): void {
    this.stoppedAt ??= this.clock.now();
  }

  start(): void {
    if (this.stoppedAt !== null) this.startedAt += this.clock.now() - this.stoppedAt;
    this.stoppedAt = null;
  }

  jumpTo(time: number): void {
    this.startedAt -= Math.max(0, time - this.now());
  }
}
