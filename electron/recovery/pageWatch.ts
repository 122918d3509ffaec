import { Backoff } from './backoff.ts';
import type { Health } from './contract.ts';
import { AT_WORK, chanceUnder, type Load } from './load.ts';
import { PATIENCE_AT_START_MS, PATIENCE_MS, Patience } from './patience.ts';

export const RELOAD_DELAYS_MS = [0, 250, 1000, 2000, 5000, 15_000, 30_000];
/** After this many reloads in a row that never led to a picture, only a new start can help. */
const MOST_VAIN_RELOADS = 4;

const MOST_MISSED_BEATS = 2;
/** In processor cores. */
const IN_A_LOOP = 0.5;

type State =
  | Health
  /** A reload is waited for. */
  | 'down'
  /** The reload has been asked for, and the old page may still speak. */
  | 'leaving'
  | 'loading'
  /** The page has loaded, and said nothing. */
  | 'mute';

/** What the watch can see and do. */
export interface PageKeeper {
  now(): number;
  after(ms: number, callback: () => void): void;
  load(): Load;
  isHidden(): boolean;
  /** False if it has no process. Otherwise `notePageGone` follows. */
  killPage(): boolean;
  killGpu(): void;
  reload(): void;
  restartApp(): void;
  warn(message: string): void;
}

/** Decides when the page or the GPU process has failed, and what to do about it. */
export class PageWatch {
  private state: State = 'loading';
  private ticksSinceBeat = 0;
  private vainReloads = 0;
  private hasEverWorked = false;
  private isGpuNew = false;
  private isHung = false;
  private readonly patience: Patience;
  private readonly backoff: Backoff;

  constructor(private readonly keeper: PageKeeper) {
    this.patience = new Patience(keeper.now);
    this.backoff = new Backoff(RELOAD_DELAYS_MS, keeper.now);
  }

  beginLoading(): void {
    if (this.state !== 'down') this.enter('loading');
  }

  endLoading(): void {
    if (this.state === 'loading') this.enter('mute');
  }

  hear(health: Health): void {
    if (this.state === 'down' || this.state === 'leaving') return;
    if (health === 'broken') {
      this.fail('The page broke down');
      return;
    }
    const hasJustStarted = this.isStarting && health !== 'starting';
    this.state = health;
    this.ticksSinceBeat = 0;
    if (health === 'well' || hasJustStarted) this.patience.renew();
    if (health !== 'well') return;
    this.backoff.noteWell();
    this.vainReloads = 0;
    this.hasEverWorked = true;
    this.isGpuNew = false;
  }

  /** Chromium starts another by itself, and the page needs a while to take it up. */
  noteGpuGone(): void {
    if (!this.isGpuNew) this.patience.renew();
    this.isGpuNew = true;
  }

  notePageGone(reason: string): void {
    this.fail(this.isHung ? 'The page hung' : `The page’s process ended (${reason})`);
    this.isHung = false;
  }

  tick(): void {
    this.ticksSinceBeat++;
    if (this.state === 'down' || !this.patience.isOverdue) {
      this.patience.tick(1);
      return;
    }
    const load = this.keeper.load();
    this.patience.tick(this.chanceUnder(load));
    // What keeps seeming hung may be a slow machine, so the patience grows with the delays.
    const limit = (this.isStarting ? PATIENCE_AT_START_MS : PATIENCE_MS) + this.backoff.delay;
    if (this.patience.waited >= limit) this.intervene(load);
  }

  fail(cause: string): void {
    if (this.state === 'down') return;
    this.state = 'down';
    if (++this.vainReloads > MOST_VAIN_RELOADS && this.hasEverWorked) {
      this.keeper.warn(`${cause}. Reloading has not helped: starting the game again.`);
      this.keeper.restartApp();
      return;
    }
    this.backoff.noteFailure();
    const { delay } = this.backoff;
    this.keeper.warn(`${cause}. Reloading it in ${delay} ms.`);
    this.keeper.after(delay, () => {
      this.enter('leaving');
      this.keeper.reload();
    });
  }

  private get isStarting(): boolean {
    return ['leaving', 'loading', 'starting'].includes(this.state);
  }

  private get isSilent(): boolean {
    return this.ticksSinceBeat > MOST_MISSED_BEATS;
  }

  private chanceUnder(load: Load): number {
    // The system may give a window that is out of sight no time at all.
    if (this.keeper.isHidden()) return 0;
    if (this.state === 'erring') return 1;
    if (this.state !== 'waitingForGpu' && load.own >= IN_A_LOOP) return chanceUnder(load);
    // Whatever waits for a GPU process at work, compiling shaders for instance, is only slow.
    const isGpuAtWork = load.gpu >= AT_WORK;
    if (this.state === 'waitingForGpu' && !this.isSilent) return isGpuAtWork ? 0 : 1;
    return isGpuAtWork && load.gpu > load.own ? 0 : chanceUnder(load);
  }

  private enter(state: State): void {
    this.state = state;
    this.patience.renew();
  }

  private intervene(load: Load): void {
    this.patience.renew();
    if (this.state === 'mute') {
      this.fail('The page loaded, and did not start');
    } else if (this.isSilent) {
      // A page that is not caught in a loop may be waiting for a hung GPU process.
      if (load.own < IN_A_LOOP) this.keeper.killGpu();
      this.isHung = this.keeper.killPage();
      if (!this.isHung) this.fail('The page did not load');
    } else if (this.state === 'waitingForGpu') {
      this.keeper.warn('The GPU process hung. Ending it.');
      this.backoff.noteFailure();
      this.keeper.killGpu();
    } else {
      this.fail(`The page stayed in the state “${this.state}”`);
    }
  }
}
