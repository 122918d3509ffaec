// Drives a page's time from outside the game. Playwright's `page.clock` will not do: it ties frames
// to its own timers, so that skipping a second draws sixty, and it does not reach Electron's preload.

import type { Page } from '@playwright/test';
import { drivenPages } from '../../scripts/driver/page.ts';

const CSS_SPEED = 100;
const PRELOAD_WORLD = 'Electron Isolated Context';

/**
 * Takes over `performance.now`, timers and the times of input events, now and after each reload.
 * Time goes on at its real pace until it is skipped or stopped. CSS animations end almost at once.
 */
export async function installClock(page: Page): Promise<void> {
  drivenPages.add(page);
  await page.addInitScript(replaceClock);
  await page.evaluate(replaceClock);

  const session = await page.context().newCDPSession(page);
  session.on('Runtime.executionContextCreated', ({ context: { name, id } }) => {
    if (name !== PRELOAD_WORLD) return;
    const expression = `(${shiftMouseTimes})()`;
    // This fails only if the page has gone meanwhile.
    session.send('Runtime.evaluate', { expression, contextId: id }).catch(() => {});
  });
  await session.send('Runtime.enable');
  await session.send('Animation.enable');
  await session.send('Animation.setPlaybackRate', { playbackRate: CSS_SPEED });
}

/** Frames and timers without a delay go on, and time can still be skipped. */
export async function withClockStopped<Result>(
  page: Page,
  work: () => Promise<Result>,
): Promise<Result> {
  await page.evaluate(() => window.drivenClock.setStopped(true));
  const result = await work();
  await page.evaluate(() => window.drivenClock.setStopped(false));
  return result;
}

/** Runs in the page, and so can use nothing around it. */
function replaceClock(): void {
  interface Timer {
    readonly id: number;
    readonly run: () => void;
    readonly repeatMs: number | null;
    dueAt: number;
    realTimer?: number;
  }

  if (window.drivenClock) return;
  const realNow = performance.now.bind(performance);
  const realSetTimeout = window.setTimeout.bind(window);
  const realClearTimeout = window.clearTimeout.bind(window);
  const realTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')?.get;

  const timers = new Map<number, Timer>();
  // Far above the ids of real timers that were set before this ran.
  let lastId = 1e9;
  let offset = 0;
  let stoppedAt: number | null = null;
  let stoppedBeforeMs = 0;
  const now = (): number => (stoppedAt ?? realNow()) + offset;

  function schedule(timer: Timer): void {
    realClearTimeout(timer.realTimer);
    const wait = Math.ceil(timer.dueAt - now());
    if (stoppedAt === null || wait <= 0) timer.realTimer = realSetTimeout(() => fire(timer), wait);
  }

  function fire(timer: Timer): void {
    if (timer.repeatMs === null) clear(timer.id);
    else {
      timer.dueAt = now() + Math.max(1, timer.repeatMs);
      schedule(timer);
    }
    timer.run();
  }

  function add(run: () => void, ms: number, repeatMs: number | null): number {
    const timer = { id: ++lastId, run, repeatMs, dueAt: now() + ms };
    timers.set(timer.id, timer);
    schedule(timer);
    return timer.id;
  }

  function clear(id: number): void {
    realClearTimeout(timers.get(id)?.realTimer ?? id);
    timers.delete(id);
  }

  function shiftBy(ms: number): void {
    offset += ms;
    dispatchEvent(new CustomEvent('clockshift', { detail: offset }));
  }

  /** React renders in a task of its own, and its effects then set the next timers. */
  const channel = new MessageChannel();
  function nextTask(): Promise<unknown> {
    channel.port2.postMessage(null);
    return new Promise((resolve) =>
      channel.port1.addEventListener('message', resolve, { once: true }),
    );
  }
  channel.port1.start();

  window.drivenClock = {
    async skip(ms) {
      const end = now() + ms;
      for (;;) {
        await nextTask();
        const [timer] = [...timers.values()].sort((a, b) => a.dueAt - b.dueAt);
        shiftBy(Math.max(0, Math.min(end, timer?.dueAt ?? end) - now()));
        if (!timer || timer.dueAt > end) break;
        fire(timer);
      }
      timers.forEach(schedule);
    },
    setStopped(isStopped) {
      const real = realNow();
      stoppedBeforeMs += real - (stoppedAt ?? real);
      shiftBy((stoppedAt ?? real) - real);
      stoppedAt = isStopped ? real : null;
      timers.forEach(schedule);
    },
  };

  performance.now = now;
  // If the date went on while the clock stood still, the game would think that the machine had slept.
  const stoppedMs = (): number => stoppedBeforeMs + realNow() - (stoppedAt ?? realNow());
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given) =>
      Reflect.construct(Real, given.length > 0 ? given : [Real.now() - stoppedMs()]),
  });
  type Callback = (...args: unknown[]) => void;
  Object.assign(window, {
    setTimeout: (run: Callback, ms = 0, ...args: unknown[]) => add(() => run(...args), ms, null),
    setInterval: (run: Callback, ms = 0, ...args: unknown[]) => add(() => run(...args), ms, ms),
    clearTimeout: clear,
    clearInterval: clear,
  });
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return Math.min(realTimeStamp?.call(this) + offset, now());
    },
  });
}

/**
 * Runs in the preload's world, which has a clock of its own and gives each mouse event its time.
 * That clock and the mouse reader's are shifted together, so the offset between them stays the same.
 */
function shiftMouseTimes(): void {
  // A page that was connected to twice must not be shifted twice.
  if (Object.hasOwn(performance, 'now')) return;
  const realNow = performance.now.bind(performance);
  const realData = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data')?.get;
  let offset = 0;
  addEventListener('clockshift', (event) => {
    offset = (event as CustomEvent<number>).detail;
  });

  performance.now = () => realNow() + offset;
  const shifted = (event: { at?: number }): object =>
    event.at === undefined ? event : { ...event, at: event.at + offset };
  Object.defineProperty(MessageEvent.prototype, 'data', {
    get() {
      const data = realData?.call(this);
      if (data?.events) return { events: data.events.map(shifted) };
      return data?.answeredAt ? { ...data, answeredAt: data.answeredAt + offset } : data;
    },
  });
}
