import {
  Backoff,
  type CpuLoad,
  cpuShareUnder,
  HANG_AT_START_MS,
  HANG_MS,
  HangTimer,
} from './timers.ts';

/** The delay after each failure in a row. After one failure more, the process is not restarted. */
export const RESTART_DELAYS_MS = [100, 300, 1000, 2000];

/** Decides when the mouse reader or the phones' server is hung, and when to start another. */
export class ProcessMonitor {
  private readonly timer: HangTimer;
  private readonly backoff: Backoff;
  private limit = HANG_AT_START_MS;

  constructor(now: () => number) {
    this.timer = new HangTimer(now);
    this.backoff = new Backoff(RESTART_DELAYS_MS, now);
  }

  get failures(): number {
    return this.backoff.failures;
  }

  get isHung(): boolean {
    return this.timer.elapsedMs >= this.limit;
  }

  noteHeartbeat(): void {
    this.limit = HANG_MS;
    this.timer.reset();
    this.backoff.noteHealthy();
  }

  tick(load: () => CpuLoad): void {
    this.timer.tick(this.timer.isOverdue ? cpuShareUnder(load()) : 1);
  }

  /** Returns the time to wait before the next start, or null to give up. */
  noteFailure(): number | null {
    this.limit = HANG_AT_START_MS;
    this.timer.reset();
    this.backoff.noteFailure();
    return this.failures > RESTART_DELAYS_MS.length ? null : this.backoff.delay;
  }
}
