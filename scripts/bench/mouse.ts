import type { Locator, Page } from '@playwright/test';
import { ORIGIN, type Point } from '../../renderer/layout/geometry.ts';
import { XPointer } from '../driver/xPointer.ts';
import { middleOfControl } from './controls.ts';
import { WINDOW } from './window.ts';

export const MOUSE_NAMES = ['One', 'Two', 'Three', 'Four', 'Five'];

/** So many counts take the cursor of a mouse that the game reads by itself across the window. */
export const COUNTS_ACROSS = 1920;
const PIXELS_PER_COUNT = WINDOW.width / COUNTS_ACROSS;

/** A real X pointer that is steered in pixels, by keeping count of how far it has moved. */
export class Mouse {
  private position: Point = ORIGIN;

  constructor(
    readonly pointer: XPointer,
    private readonly pixelsPerCount: number = PIXELS_PER_COUNT,
  ) {}

  /** For where the game follows the system's pointer, which moves a pixel for each count. */
  static asSystemPointer(pointer: XPointer): Mouse {
    pointer.move(-WINDOW.width, -WINDOW.height);
    return new Mouse(pointer, 1);
  }

  /** Looks where its cursor is, since the game may have moved that. */
  async findCursor(cursor: Locator): Promise<void> {
    const { x, y } = await cursor.evaluate((element) => element.getBoundingClientRect().toJSON());
    this.position = { x, y };
  }

  moveTo(point: Point): void {
    const { position, pixelsPerCount } = this;
    const dx = Math.round((point.x - position.x) / pixelsPerCount);
    const dy = Math.round((point.y - position.y) / pixelsPerCount);
    if (dx !== 0 || dy !== 0) this.pointer.move(dx, dy);
    this.position = { x: position.x + dx * pixelsPerCount, y: position.y + dy * pixelsPerCount };
  }

  press(): void {
    this.pointer.button('left', true);
  }

  release(): void {
    this.pointer.button('left', false);
  }

  click(): void {
    this.press();
    this.release();
  }

  async clickOn(control: Locator): Promise<void> {
    this.moveTo(await middleOfControl(control));
    this.click();
  }
}

export function cursorIn(page: Page, seat: number): Locator {
  return page.locator(`[data-cursor="${seat + 1}"]`);
}

/** Runs `work` with five pointers plugged into the X server on $DISPLAY. */
export async function withPointers<Result>(
  work: (pointers: readonly XPointer[]) => Promise<Result>,
): Promise<Result> {
  const pointers: XPointer[] = [];
  try {
    for (const name of MOUSE_NAMES) pointers.push(await new XPointer(name).plugIn());
    return await work(pointers);
  } finally {
    for (const pointer of pointers) await pointer.unplug();
  }
}
