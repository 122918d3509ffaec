import type { CDPSession, Page } from '@playwright/test';
import type { Point } from '../../renderer/table/layout/geometry.ts';
import { ORIGIN } from '../../renderer/table/layout/geometry.ts';
import { Pointer } from '../../scripts/driver/pointers.ts';

export class Finger extends Pointer {
  private point = ORIGIN;
  private isDown = false;

  constructor(
    private readonly session: CDPSession,
    private readonly id: number,
  ) {
    super();
  }

  static async five(page: Page): Promise<Finger[]> {
    const session = await page.context().newCDPSession(page);
    return [0, 1, 2, 3, 4].map((id) => new Finger(session, id));
  }

  async moveTo(point: Point): Promise<void> {
    this.point = point;
    if (this.isDown) await this.touch('touchMove');
  }

  down(): Promise<void> {
    this.isDown = true;
    return this.touch('touchStart');
  }

  up(): Promise<void> {
    this.isDown = false;
    return this.touch('touchEnd');
  }

  private async touch(type: 'touchStart' | 'touchMove' | 'touchEnd'): Promise<void> {
    const touchPoints = [{ ...this.point, id: this.id }];
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
