import { expect, type Page } from '@playwright/test';
import { centreOf } from '../../renderer/table/layout/geometry.ts';
import { button } from '../../scripts/driver/menus.ts';
import { type Pointer, SystemMouse } from '../../scripts/driver/pointers.ts';

/** Somebody who knows nothing of the game, and does what the screen shows. */
export class HintFollower {
  constructor(
    private readonly page: Page,
    private readonly pointer: Pointer = new SystemMouse(page),
  ) {}

  get advice() {
    return this.page.getByRole('note');
  }

  private get folds() {
    return this.page.getByRole('main').getByText(/^\d+ folds?$/);
  }

  /** Drags from where the hint's arrow begins to where it ends. */
  async followArrow() {
    const ends = ['from', 'to'].map((end) => this.page.locator(`[data-hint="${end}"]`));
    const [from, to] = await Promise.all(
      ends.map(async (end) => centreOf(await end.boundingBox())),
    );
    const side = (await this.advice.textContent()).startsWith('Right button') ? 'right' : 'left';
    const before = await this.folds.textContent();
    await this.pointer.moveTo(from);
    await this.pointer.down(side);
    await this.pointer.moveTo(to);
    await this.pointer.up(side);
    await expect(this.folds).not.toHaveText(before);
  }

  /** Follows the advice until the serve, and asks for it where there is none. Gives all that was said. */
  async fillOrder() {
    const said = [];
    await expect(button(this.page, 'Turn over')).toBeEnabled();
    while (said.at(-1) !== 'Serve' && said.length < 12) {
      if (!(await this.advice.isVisible())) await this.pointer.click(button(this.page, 'Hint'));
      await expect(this.advice).toBeVisible();
      if (await button(this.page, 'How?').isVisible()) {
        await expect(this.page.locator('[data-hint="crease"]')).toBeAttached();
        await expect(this.page.locator('[data-hint="from"]')).toHaveCount(0);
        await this.pointer.click(button(this.page, 'How?'));
        await expect(this.page.locator('[data-hint="from"]')).toBeVisible();
      }
      const advice = await this.advice.textContent();
      said.push(advice);
      if (/ (onto|under) /.test(advice)) await this.followArrow();
      else {
        await this.pointer.click(button(this.page, advice.replace(/ (twice|\d+ times)$/, '')));
        await expect(this.advice.filter({ hasText: new RegExp(`^${advice}$`) })).toHaveCount(0);
      }
    }
    await expect(this.page.getByRole('heading', { name: 'Right!' })).toBeVisible();
    return said;
  }
}
