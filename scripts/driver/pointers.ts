import type { Locator, Page } from '@playwright/test';
import type { MouseButton } from '../../electron/mice/events.ts';
import { centreOf, type Point } from '../../renderer/table/layout/geometry.ts';
import { avoidDoubleClick, expect, windowSize } from './page.ts';
import { COUNTS_ACROSS, XPointer } from './xPointer.ts';

/** Waits until the control is enabled. */
export async function centreOfControl(control: Locator): Promise<Point> {
  await expect(control).toBeEnabled();
  const box = await control.boundingBox();
  if (!box) throw new Error(`${control} is not on the screen`);
  return centreOf(box);
}

/** Anything that points and presses. */
export abstract class Pointer {
  abstract moveTo(point: Point): Promise<void>;
  abstract down(button?: MouseButton): Promise<void>;
  abstract up(button?: MouseButton): Promise<void>;

  async click(control: Locator, button: MouseButton = 'left'): Promise<void> {
    const centre = await centreOfControl(control);
    await avoidDoubleClick(control.page(), centre);
    await this.moveTo(centre);
    await this.down(button);
    await this.up(button);
  }
}

export class SystemMouse extends Pointer {
  constructor(protected readonly page: Page) {
    super();
  }

  moveTo({ x, y }: Point): Promise<void> {
    return this.page.mouse.move(x, y);
  }

  down(button?: MouseButton): Promise<void> {
    return this.page.mouse.down({ button });
  }

  up(button?: MouseButton): Promise<void> {
    return this.page.mouse.up({ button });
  }
}

/** A real X pointer, steered as a person would: by watching its cursor on the screen. */
export class XMouse extends Pointer {
  /** The game's speed setting for this mouse. */
  speed = 1;

  constructor(
    private readonly page: Page,
    readonly device: XPointer,
    /** The number on its cursor, once it has a seat. */
    public number: number | 'free' = 'free',
  ) {
    super();
  }

  static async plugIn(page: Page, name: string): Promise<XMouse> {
    return new XMouse(page, await new XPointer(name).plugIn());
  }

  get cursor(): Locator {
    return this.page.locator(`[data-cursor="${this.number}"]:not([hidden])`);
  }

  position(): Promise<Point> {
    return this.cursor.evaluate((cursor) => cursor.getBoundingClientRect().toJSON());
  }

  async moveTo(point: Point): Promise<void> {
    const { width } = await windowSize(this.page);
    this.device.pixelsPerCount = (this.speed * width) / COUNTS_ACROSS;
    this.device.position = await this.position();
    this.device.moveTo(point);
    const distance = async (): Promise<number> => {
      const { x, y } = await this.position();
      return Math.hypot(x - point.x, y - point.y);
    };
    await expect.poll(distance, { intervals: [10] }).toBeLessThan(3);
  }

  /** In counts. */
  moveBy(dx: number, dy: number): Promise<void> {
    this.device.move(dx, dy);
    return this.device.delivered();
  }

  wheel(notches: number): Promise<void> {
    this.device.wheel(notches);
    return this.device.delivered();
  }

  down(button: MouseButton = 'left'): Promise<void> {
    this.device.button(button, true);
    return this.device.delivered();
  }

  up(button: MouseButton = 'left'): Promise<void> {
    this.device.button(button, false);
    return this.device.delivered();
  }

  async clickWhereItIs(): Promise<void> {
    await this.down();
    await this.up();
  }
}
