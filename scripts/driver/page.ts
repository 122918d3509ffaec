// What every way of starting the game does with its page.

import type { Locator } from '@playwright/test';
import { type Page, expect as playwrightExpect } from '@playwright/test';
import { MOST_SEATS } from '../../engine/match/settings.ts';
import { DOUBLE_CLICK_PIXELS, DOUBLE_PRESS_MS } from '../../renderer/input/controls.ts';
import type { Extent, Point } from '../../renderer/table/layout/geometry.ts';

export { WINDOW } from './window.ts';

/** Long enough for software rendering on a busy computer. It only catches a hang. */
export const TIMEOUT_MS = 90_000;

/** Outside Playwright's test runner, its own `expect` would give up after five seconds. */
export const expect: typeof playwrightExpect = playwrightExpect.configure({ timeout: TIMEOUT_MS });

/** `expect.poll`, without the pauses of up to a second that it makes between tries. */
export function poll<Value>(
  read: () => Value | Promise<Value>,
): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(read, { intervals: [20, 50] });
}

export function windowSize(page: Page): Promise<Extent> {
  return page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
}

/** Makes every match deal the same cards, in this page and after a reload. */
export async function fixSeed(page: Page, seed = 7): Promise<void> {
  const replaceRandomValues = (value: number): void => {
    crypto.getRandomValues = (values) => Object.assign(values, [value]);
  };
  await page.addInitScript(replaceRandomValues, seed);
  await page.evaluate(replaceRandomValues, seed);
}

/** Collects errors, policy violations and requests to other origins into the array it returns. */
export function watchForErrors(page: Page, ownUrl: string): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('request', (request) => request.url().startsWith(ownUrl) || errors.push(request.url()));
  return errors;
}

/** Short enough that no screen comes and goes within one step. */
const STEP_MS = 250;

/** Longer than any wait in the game. */
const MOST_SKIPPED_MS = 5 * 60_000;

interface PageClock {
  skip(ms: number): Promise<void>;
  setStopped(isStopped: boolean): void;
}

declare global {
  interface Window {
    drivenClock: PageClock;
  }
}

/** The pages whose clock a test has taken over. The benchmark's pages run in real time. */
export const drivenPages = new WeakSet<Page>();

/** Every timer that falls due fires, in order. No frame is drawn for the time that is skipped. */
export function skipTime(page: Page, ms: number): Promise<void> {
  return page.evaluate((ms) => window.drivenClock.skip(ms), ms);
}

/** Waits for something that only time brings. The time is skipped if the page has the clock. */
export async function passTimeUntil(page: Page, isReached: () => Promise<boolean>): Promise<void> {
  if (!drivenPages.has(page)) return poll(isReached).toBe(true);
  for (let skipped = 0; !(await isReached()); skipped += STEP_MS) {
    if (skipped >= MOST_SKIPPED_MS) throw new Error(`Nothing came of skipping ${skipped} ms`);
    await skipTime(page, STEP_MS);
  }
}

export function passTimeUntilVisible(locator: Locator): Promise<void> {
  return passTimeUntil(locator.page(), () => locator.first().isVisible());
}

const recentClicks = new WeakMap<Page, Point[]>();

/** Before a click that would come so soon and so near another that the game takes it for a double one. */
export async function avoidDoubleClick(page: Page, point: Point): Promise<void> {
  const recent = recentClicks.get(page) ?? [];
  const isNear = recent.some(
    ({ x, y }) => Math.hypot(x - point.x, y - point.y) < 2 * DOUBLE_CLICK_PIXELS,
  );
  recentClicks.set(page, isNear ? [point] : [...recent.slice(-MOST_SEATS), point]);
  if (!isNear) return;
  await (drivenPages.has(page)
    ? skipTime(page, DOUBLE_PRESS_MS)
    : page.waitForTimeout(DOUBLE_PRESS_MS));
}
