import type { Stop } from './store.ts';

export interface Clock {
  /** Milliseconds, on the same scale as the times of input events. */
  now(): number;
  after(ms: number, callback: () => void): Stop;
  /** The calendar's date and time, which people can set. */
  date(): Date;
}

/** A time to count down on, which may stand still. */
export interface Timekeeper {
  now(): number;
  readonly isPaused?: boolean;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  after: (ms, callback) => {
    const timer = setTimeout(callback, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
  date: () => new Date(),
};

export function wait(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve));
}

/** Calls back every so often. Calls that a stalled machine has missed are not made up for. */
export function every(clock: Clock, ms: number, callback: () => void): Stop {
  const repeat = (): void => {
    stop = clock.after(ms, repeat);
    callback();
  };
  let stop = clock.after(ms, repeat);
  return () => stop();
}

/** As `YYYY-MM-DD`, in the computer's time zone. */
export function localDate(date: Date): string {
  const asIfUtc = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(asIfUtc).toISOString().slice(0, 10);
}

/** The time of a match or a rush: it starts at 0, and stands still during a pause. */
export class Stopwatch implements Timekeeper {
  private startedAt: number;
  private stoppedAt: number | null = null;

  constructor(
    private readonly clock: Clock,
    elapsed = 0,
  ) {
    this.startedAt = clock.now() - elapsed;
  }

  get isPaused(): boolean {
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
