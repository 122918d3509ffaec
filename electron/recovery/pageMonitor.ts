import type { Health } from './contract.ts';
import {
  Backoff,
  type CpuLoad,
  cpuShareUnder,
  HANG_AT_START_MS,
  HANG_MS,
  HangTimer,
  MIN_BUSY_CORES,
} from './timers.ts';

export const RELOAD_DELAYS_MS = [0, 250, 1000, 2000, 5000, 15_000, 30_000];
/** After this many reloads in a row without a healthy page, the whole app is restarted. */
const MAX_FAILED_RELOADS = 4;

const MAX_MISSED_HEARTBEATS = 2;
/** A page that uses this much of the CPU without answering is taken to be in an endless loop. */
const MIN_LOOPING_CORES = 0.5;

type State =
  | Health
  /** The page has failed, and its reload is scheduled. */
  | 'down'
  /** The reload has been asked for, and the old page may still send heartbeats. */
  | 'leaving'
  | 'loading'
  /** The page has loaded, but has sent no heartbeat. */
  | 'loadedSilently';

/** What the monitor can see and do. */
export interface PageControls {
  now(): number;
  after(ms: number, callback: () => void): void;
  cpuLoad(): CpuLoad;
  isHidden(): boolean;
  /** False if the page has no process. Otherwise a call of `notePageGone` follows. */
  killPage(): boolean;
  killGpu(): void;
  reload(): void;
  restartApp(): void;
  warn(message: string): void;
}

/** Decides when the page or the GPU process has failed, and what to do about it. */
export class PageMonitor {
  private state: State = 'loading';
  private ticksSinceHeartbeat = 0;
  private failedReloads = 0;
  private hasEverWorked = false;
  private isGpuNew = false;
  private isHung = false;
  private readonly timer: HangTimer;
  private readonly backoff: Backoff;

  constructor(private readonly controls: PageControls) {
    this.timer = new HangTimer(controls.now);
    this.backoff = new Backoff(RELOAD_DELAYS_MS, controls.now);
  }

  beginLoading(): void {
    if (this.state !== 'down') this.enter('loading');
  }

  endLoading(): void {
    if (this.state === 'loading') this.enter('loadedSilently');
  }

  noteHeartbeat(health: Health): void {
    if (this.state === 'down' || this.state === 'leaving') return;
    if (health === 'broken') {
      this.fail('The page broke down');
      return;
    }
    const hasJustStarted = this.isStarting && health !== 'starting';
    this.state = health;
    this.ticksSinceHeartbeat = 0;
    if (health === 'well' || hasJustStarted) this.timer.reset();
    if (health !== 'well') return;
    this.backoff.noteHealthy();
    this.failedReloads = 0;
    this.hasEverWorked = true;
    this.isGpuNew = false;
  }

  /** Chromium starts another GPU process by itself, and the page needs a while to draw with it. */
  noteGpuGone(): void {
    if (!this.isGpuNew) this.timer.reset();
    this.isGpuNew = true;
  }

  notePageGone(reason: string): void {
    this.fail(this.isHung ? 'The page hung' : `The page’s process ended (${reason})`);
    this.isHung = false;
  }

  tick(): void {
    this.ticksSinceHeartbeat++;
    if (this.state === 'down' || !this.timer.isOverdue) {
      this.timer.tick(1);
      return;
    }
    const load = this.controls.cpuLoad();
    this.timer.tick(this.cpuShareUnder(load));
    // Repeated hangs may only mean a slow machine, so the limit grows with the reload delays.
    const limit = (this.isStarting ? HANG_AT_START_MS : HANG_MS) + this.backoff.delay;
    if (this.timer.elapsedMs >= limit) this.recover(load);
  }

  fail(cause: string): void {
    if (this.state === 'down') return;
    this.state = 'down';
    if (++this.failedReloads > MAX_FAILED_RELOADS && this.hasEverWorked) {
      this.controls.warn(`${cause}. Reloading has not helped: starting the game again.`);
      this.controls.restartApp();
      return;
    }
    this.backoff.noteFailure();
    const { delay } = this.backoff;
    this.controls.warn(`${cause}. Reloading it in ${delay} ms.`);
    this.controls.after(delay, () => {
      this.enter('leaving');
      this.controls.reload();
    });
  }

  private get isStarting(): boolean {
    return ['leaving', 'loading', 'starting'].includes(this.state);
  }

  private get isSilent(): boolean {
    return this.ticksSinceHeartbeat > MAX_MISSED_HEARTBEATS;
  }

  private cpuShareUnder(load: CpuLoad): number {
    // The system may give a window that is out of sight no time at all.
    if (this.controls.isHidden()) return 0;
    if (this.state === 'erring') return 1;
    if (this.state !== 'waitingForGpu' && load.own >= MIN_LOOPING_CORES) return cpuShareUnder(load);
    // A page that waits for a busy GPU process (compiling shaders, say) is slow, not hung.
    const isGpuBusy = load.gpu >= MIN_BUSY_CORES;
    if (this.state === 'waitingForGpu' && !this.isSilent) return isGpuBusy ? 0 : 1;
    return isGpuBusy && load.gpu > load.own ? 0 : cpuShareUnder(load);
  }

  private enter(state: State): void {
    this.state = state;
    this.timer.reset();
  }

  private recover(load: CpuLoad): void {
    this.timer.reset();
    if (this.state === 'loadedSilently') {
      this.fail('The page loaded, and did not start');
    } else if (this.isSilent) {
      // A page that is not caught in a loop may be waiting for a hung GPU process.
      if (load.own < MIN_LOOPING_CORES) this.controls.killGpu();
      this.isHung = this.controls.killPage();
      if (!this.isHung) this.fail('The page did not load');
    } else if (this.state === 'waitingForGpu') {
      this.controls.warn('The GPU process hung. Ending it.');
      this.backoff.noteFailure();
      this.controls.killGpu();
    } else {
      this.fail(`The page stayed in the state “${this.state}”`);
    }
  }
}
