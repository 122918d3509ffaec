import type { Page } from '@playwright/test';

/** An event of Chromium's trace. Times are in microseconds. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The part of `dur` for which the thread had a core. */
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly functionName?: string; readonly message?: string } };
}

/** What Chromium notes in these categories while `work` runs, in order of time. */
export async function traced<Result>(
  page: Page,
  includedCategories: string[],
  work: () => Promise<Result>,
): Promise<{ result: Result; events: TraceEvent[] }> {
  const session = await page.context().newCDPSession(page);
  const batches: unknown[][] = [];
  session.on('Tracing.dataCollected', ({ value }) => batches.push(value));
  await session.send('Tracing.start', {
    traceConfig: { includedCategories, excludedCategories: ['*'] },
  });
  const result = await work();
  const complete = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve));
  await session.send('Tracing.end');
  await complete;
  await session.detach();
  return { result, events: (batches.flat() as TraceEvent[]).sort((a, b) => a.ts - b.ts) };
}
