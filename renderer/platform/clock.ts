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

/** Without a sign of life for this long, the machine has slept or stood still. */
const LONGEST_GAP_MS = 5000;
const PULSE_MS = 1000;

/** The time of a match or a rush. It stands still during a pause, and while the machine sleeps. */
export class Stopwatch implements Timekeeper {
  private startedAt: number;
  private stoppedAt: number | null;
  private lastSeen = { now: 0, date: 0 };
  private stopPulse: Stop = () => {};

  /** `onGap` is called just after the machine has woken. */
  constructor(
    private readonly clock: Clock,
    private readonly onGap: () => void,
    elapsed = 0,
  ) {
    this.stoppedAt = clock.now();
    this.startedAt = this.stoppedAt - elapsed;
    this.start();
  }

  get isPaused(): boolean {
    return this.stoppedAt !== null;
  }

  now(): number {
    return this.timeOf(this.stoppedAt ?? this.clock.now());
  }

  timeOf(clockTime: number): number {
    this.leaveOutGap();
    return clockTime - this.startedAt;
  }

  stop(): void {
    this.leaveOutGap();
    this.stoppedAt ??= this.clock.now();
    this.stopPulse();
  }

  start(): void {
    if (this.stoppedAt === null) return;
    this.lastSeen = this.readClock();
    this.startedAt += this.lastSeen.now - this.stoppedAt;
    this.stoppedAt = null;
    this.stopPulse = every(this.clock, PULSE_MS, () => this.leaveOutGap());
  }

  jumpTo(time: number): void {
    const ahead = Math.max(0, time - this.now());
    this.startedAt -= ahead;
  }

  /** On some systems only the date goes on during sleep. Any timer may be the first to run after it. */
  private leaveOutGap(): void {
    if (this.isPaused) return;
    const before = this.lastSeen;
    this.lastSeen = this.readClock();
    const passed = this.lastSeen.now - before.now;
    if (Math.max(passed, this.lastSeen.date - before.date) < LONGEST_GAP_MS) return;
    this.startedAt += passed;
    this.clock.after(0, this.onGap);
  }

  private readClock(): { now: number; date: number } {
    return { now: this.clock.now(), date: this.clock.date().getTime() };
  }
}
