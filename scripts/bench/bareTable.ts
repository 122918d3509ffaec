import type { Page } from '@playwright/test';
import type { XPointer } from '../driver/xPointer.ts';
import { type BusyTable, recordFrames } from './busyTable.ts';
import { Folders } from './folders.ts';
import { Mouse } from './mouse.ts';
import type { DrawnFrame } from './page/recorder.ts';
import { WINDOW } from './window.ts';

const WARM_UP_MS = 1000;

/** The bare scene, under five hands that do just what the game's do, to burden it as much. */
export class BareTable {
  private constructor(
    private readonly page: Page,
    private readonly folders: Folders,
    /** Of its canvas, in pixels. */
    readonly width: number,
  ) {}

  /** Beside a game that draws fewer pixels than its window has, it draws as few. */
  static async beside(
    game: BusyTable,
    page: Page,
    pointers: readonly XPointer[],
  ): Promise<BareTable> {
    const gameWidth = await game.page.evaluate(() => document.querySelector('canvas')?.width ?? 0);
    await page.evaluate(() => document.body.requestPointerLock());
    const folders = new Folders(pointers.map((pointer) => new Mouse(pointer)));
    const table = new BareTable(page, folders, Math.min(gameWidth, WINDOW.width));
    await table.record(WARM_UP_MS);
    return table;
  }

  async record(ms: number): Promise<DrawnFrame[]> {
    await this.page.evaluate((ratio) => window.bareScene.start(ratio), this.width / WINDOW.width);
    const frames = await recordFrames(this.page, this.folders, ms);
    await this.page.evaluate(() => window.bareScene.stop());
    return frames;
  }
}
