import type { Page } from '@playwright/test';

/** An event of Chromium's trace. Times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The part of `dur` for which the thread had a core. */
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly functionName?: string; readonly message?: string } };
}

/** Every way into the page's script: listeners, timers, frames and messages, and then promises. */
const SCRIPT_EVENTS = ['FunctionCall', 'RunMicrotasks'];

/** Starts tracing. Returns a function that stops it, and returns the events in order of time. */
export async function trace(
  page: Page,
  categories: string[],
): Promise<() => Promise<TraceEvent[]>> {
  const session = await page.context().newCDPSession(page);
  const batches: unknown[][] = [];
  session.on('Tracing.dataCollected', ({ value }) => batches.push(value));
  const complete = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve));
  const traceConfig = { includedCategories: categories, excludedCategories: ['*'] };
  await session.send('Tracing.start', { traceConfig });
  return async () => {
    await Promise.all([session.send('Tracing.end'), complete]);
    return (batches.flat() as TraceEvent[]).sort((a, b) => a.ts - b.ts);
  };
}

/** All script between each two frames that the probe stamped: by the clock, and on a core. */
export function scriptTimeByFrame(events: readonly TraceEvent[]): { ms: number; cpuMs: number }[] {
  const isStamp = ({ name, args }: TraceEvent): boolean =>
    name === 'TimeStamp' && args?.data?.message === 'frame drawn';
  const page = events.find(isStamp);
  const frames = [{ ms: 0, cpuMs: 0 }];
  let busyUntil = 0;
  for (const event of events.filter(({ pid, tid }) => pid === page?.pid && tid === page.tid)) {
    const { name, ts, dur = 0, tdur = dur, args } = event;
    if (isStamp(event)) frames.push({ ms: 0, cpuMs: 0 });
    // What begins inside another event has been counted with it.
    if (!SCRIPT_EVENTS.includes(name) || ts < busyUntil) continue;
    busyUntil = ts + dur;
    // This is the probe's own work.
    if (args?.data?.functionName?.endsWith('endOfFrame')) continue;
    frames[frames.length - 1].ms += dur / 1000;
    frames[frames.length - 1].cpuMs += tdur / 1000;
  }
  return frames.slice(1, -1);
}
