import type { Page } from '@playwright/test';
import { now } from '../../electron/mice/clock.ts';
import { ClockOffset } from '../../electron/mice/page/clockOffset.ts';

const CLOCK_PINGS = 64;

/** How far this process's clock is ahead of the page's. */
export async function clockOffsetTo(page: Page): Promise<ClockOffset> {
  const session = await page.context().newCDPSession(page);
  const offset = new ClockOffset();
  for (let ping = 0; ping < CLOCK_PINGS; ping++) {
    const askedAt = now();
    const { result } = await session.send('Runtime.evaluate', { expression: 'performance.now()' });
    offset.add({ askedAt, answeredAt: result.value }, now());
  }
  await session.detach();
  return offset;
}
