import type { Page } from '@playwright/test';
import type { Quality } from '../../engine/formats/quality.ts';
import { WINDOW } from './window.ts';

export function untilAtRest(page: Page): Promise<void> {
  return page.evaluate(() => window.probe.frames.rest());
}

/** Acts, and waits until a frame has been drawn since. */
export async function untilDrawnAfter(page: Page, act: () => Promise<void> | void): Promise<void> {
  const before = await page.evaluate(() => window.probe.frames.drawn);
  await act();
  await page.waitForFunction((count) => window.probe.frames.drawn > count, before);
}

/** Throws unless the table is drawn at this quality, in a window of the size that is claimed. */
export async function checkPicture(page: Page, quality: Quality): Promise<void> {
  const seen = await page.evaluate(
    () => `${document.querySelector('canvas')?.dataset.quality} in ${innerWidth}×${innerHeight}`,
  );
  const claimed = `${quality} in ${WINDOW.width}×${WINDOW.height}`;
  if (seen !== claimed) throw new Error(`The picture is ${seen}, not ${claimed}`);
}
