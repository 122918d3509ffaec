import { expect, type Locator, type Page } from '@playwright/test';
import { centreOf, type Point } from '../../renderer/layout/geometry.ts';
import { plugInMouse } from './xPointers.ts';

export const windowSize = (page: Page) =>
  page.evaluate(() => ({ width: innerWidth, height: innerHeight }));

/** Anything that points and presses. */
export abstract class Pointer {
  abstract moveTo(point: Point): Promise<void>;
  abstract down(button?: string): Promise<void>;
  abstract up(button?: string): Promise<void>;

  async click(control: Locator, button = 'left') {
    await expect(control).toBeEnabled();
    await this.moveTo(centreOf(await control.boundingBox()));
    await this.down(button);
    await this.up(button);
  }
}

export class SystemMouse extends Pointer {
  constructor(private readonly page: Page) {
    super();
  }

  moveTo = ({ x, y }) => this.page.mouse.move(x, y);
  down = (button) => this.page.mouse.down({ button });
  up = (button) => this.page.mouse.up({ button });
}

export class Finger extends Pointer {
  private point = { x: 0, y: 0 };
  private isDown = false;

  constructor(
    private readonly screen,
    private readonly id: number,
  ) {
    super();
  }

  static async five(page: Page) {
    const screen = await page.context().newCDPSession(page);
    return [0, 1, 2, 3, 4].map((id) => new Finger(screen, id));
  }

  async moveTo(point) {
    this.point = point;
    if (this.isDown) await this.touch('touchMove');
  }

  down() {
    this.isDown = true;
    return this.touch('touchStart');
  }

  up() {
    this.isDown = false;
    return this.touch('touchEnd');
  }

  private touch(type) {
    return this.screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ ...this.point, id: this.id }],
    });
  }
}

/** A real X pointer, steered as a person would: by watching its cursor on the screen. */
export class XMouse extends Pointer {
  speed = 1;

  constructor(
    private readonly page: Page,
    readonly device,
    /** The number on its cursor, once it has a seat. */
    public number: number | 'free',
  ) {
    super();
  }

  static async plugIn(page: Page, name: string) {
    return new XMouse(page, await plugInMouse(name), 'free');
  }

  get cursor() {
    return this.page.locator(`[data-cursor="${this.number}"]:not([hidden])`);
  }

  position() {
    return this.cursor.evaluate((cursor) => cursor.getBoundingClientRect().toJSON());
  }

  async moveTo(point) {
    const pixelsPerCount = (this.speed * (await windowSize(this.page)).width) / 1920;
    const from = await this.position();
    await this.device.move(
      ...['x', 'y'].map((axis) => Math.round((point[axis] - from[axis]) / pixelsPerCount)),
    );
    const miss = async () => {
      const { x, y } = await this.position();
      return Math.hypot(x - point.x, y - point.y);
    };
    await expect.poll(miss, { intervals: [10] }).toBeLessThan(3);
  }

  down = (button = 'left') => this.device.button(button, true);
  up = (button = 'left') => this.device.button(button, false);

  async clickWhereItIs() {
    await this.down();
    await this.up();
  }
}
