import type { Page } from '@playwright/test';
import type { Quality } from '../../engine/formats/quality.ts';
import { WINDOW } from './window.ts';

const REST_MS = 300;

export async function untilAtRest(page: Page): Promise<void> {
  await page.waitForFunction((ms) => window.probe.frames.restingFor > ms, REST_MS, { polling: 50 });
}

/** Throws unless the table is drawn at this quality, in a window of the size that is claimed. */
export async function checkPicture(page: Page, quality: Quality): Promise<void> {
  const seen = await page.evaluate(
    () => `${document.querySelector('canvas')?.dataset.quality} in ${innerWidth}×${innerHeight}`,
  );
  const claimed = `${quality} in ${WINDOW.width}×${WINDOW.height}`;
  if (seen !== claimed) throw new Error(`The picture is ${seen}, not ${claimed}`);
}
