import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { SIDE } from '../../engine/cloth/tiles.ts';
import type { Quality } from '../../engine/formats/quality.ts';
import { toPixels } from '../../renderer/layout/mat.ts';
import type { XPointer } from '../driver/xPointer.ts';
import { seatIn } from './controls.ts';
import { liesStill } from './drawnFrames.ts';
import { Folders, ROW } from './folders.ts';
import { beginRound, MATS } from './match.ts';
import type { Line } from './page/pixels.ts';
import type { DrawnFrame } from './page/recorder.ts';
import { checkPicture } from './picture.ts';

/** Long enough for every hand to have folded, and for the compilers to have done their work. */
const WARM_UP_MS = 4000;
/** Hands that have just set off again are not counted yet. */
const RUN_UP_MS = 300;
/** A flap stands still where it turns back, and while a slow page has yet to hear of the hand. */
const LONGEST_STILLNESS = { ms: 250, frames: 3 };

const ACROSS_CLOTHS: readonly Line[] = MATS.map((mat) => {
  const { x, y } = toPixels(mat, { x: 0, y: ROW });
  return { y: Math.round(y), from: x, to: x + SIDE * mat.tile };
});

/** A round of a five-seat match, with a mouse folding each cloth. */
export class BusyTable {
  private constructor(
    readonly page: Page,
    private readonly quality: Quality,
    private readonly folders: Folders,
  ) {}

  static async lay(
    page: Page,
    pointers: readonly XPointer[],
    quality: Quality,
  ): Promise<BusyTable> {
    const mice = await beginRound(page, pointers);
    const folders = new Folders(mice);
    await folders.foldDuring(() => sleep(WARM_UP_MS));
    return new BusyTable(page, quality, folders);
  }

  /** Throws unless all five cloths moved throughout, and every fold was taken. */
  async record(ms: number): Promise<DrawnFrame[]> {
    const frames = await recordFrames(this.page, this.folders, ms);
    await checkPicture(this.page, this.quality);
    for (const seat of MATS.keys()) {
      if (liesStill(frames, seat, LONGEST_STILLNESS))
        throw new Error(`Cloth ${seat + 1} lay still while frames were counted`);
      const folds = new RegExp(`(?<!\\d)${this.folders.folds[seat]} fold`);
      await seatIn(this.page, seat).getByText(folds).waitFor({ timeout: 5000 });
    }
    return frames;
  }
}

/** The frames that any page draws while the hands fold, each waited for until it is finished. */
export async function recordFrames(
  page: Page,
  folders: Folders,
  ms: number,
): Promise<DrawnFrame[]> {
  const frames: DrawnFrame[] = JSON.parse(
    await folders.foldDuring(async () => {
      await sleep(RUN_UP_MS);
      await page.evaluate((lines) => window.probe.recorder.start(lines), ACROSS_CLOTHS);
      await sleep(ms);
      return page.evaluate(() => JSON.stringify(window.probe.recorder.stop()));
    }),
  );
  if (frames.length < 2) throw new Error(`Only ${frames.length} frames were drawn in ${ms} ms`);
  return frames;
}
