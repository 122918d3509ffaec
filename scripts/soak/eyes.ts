import { setTimeout as sleep } from 'node:timers/promises';
import type { Journal } from './journal.ts';
import type { RunningApp } from './runningApp.ts';
import type { Sight } from './sight.ts';

/** A page that has died never answers, and must not keep its successor from being seen. */
const ASK_AGAIN_MS = 250;
const ANSWER_WITHIN_MS = 30_000;

/** Keeps looking at the page, for everybody. */
export class Eyes {
  private readonly waiting = new Set<() => void>();

  private constructor(
    /** The latest that there is. */
    public sight: Sight,
    private readonly app: RunningApp,
    private readonly journal: Journal,
  ) {}

  /** Waits until the table is drawn. */
  static async open(app: RunningApp, journal: Journal, signal: AbortSignal): Promise<Eyes> {
    for (const giveUpAt = Date.now() + 2 * ANSWER_WITHIN_MS; Date.now() < giveUpAt; ) {
      const sight = await lookAt(app, ASK_AGAIN_MS);
      if (sight?.picture) return new Eyes(sight, app, journal);
      if (!app.isRunning) break;
      await sleep(ASK_AGAIN_MS, null, { signal });
    }
    throw new Error(['The game did not start', ...journal.errors].join('\n'));
  }

  async keepLooking(everyMs: number, signal: AbortSignal): Promise<never> {
    for (;;) {
      await Promise.race([this.look(), sleep(ASK_AGAIN_MS)]);
      await sleep(everyMs, null, { signal });
    }
  }

  /** Waits for a sight of which this is so. */
  until(isSo: (sight: Sight) => boolean, signal: AbortSignal): Promise<Sight> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (!signal.aborted && !isSo(this.sight)) return;
        this.waiting.delete(check);
        signal.removeEventListener('abort', check);
        if (signal.aborted) reject(signal.reason);
        else resolve(this.sight);
      };
      this.waiting.add(check);
      signal.addEventListener('abort', check);
    });
  }

  /** Waits for a sight that shows the effect of all input so far. */
  fresh(signal: AbortSignal): Promise<Sight> {
    const before = this.sight.frames;
    // A new page counts from nothing again.
    return this.until(({ frames }) => frames >= before + 2 || frames < before, signal);
  }

  private async look(): Promise<void> {
    const sight = await lookAt(this.app, ANSWER_WITHIN_MS);
    if (!sight) return;
    this.sight = sight;
    const { tally } = this.journal;
    for (const kind of ['rounds', 'rightServes', 'warnings', 'initials'] as const)
      tally[kind] += sight.happenings[kind];
    for (const check of [...this.waiting]) check();
  }
}

function lookAt(app: RunningApp, withinMs: number): Promise<Sight | undefined> {
  return app.ask('evaluate', 'window.watcher?.look()', withinMs) as Promise<Sight | undefined>;
}
