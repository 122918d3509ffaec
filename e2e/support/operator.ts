import { expect, type Page } from '@playwright/test';
import { heading, press } from '../../scripts/driver/menus.ts';
import { passTimeUntilVisible } from '../../scripts/driver/page.ts';

/** The hidden gesture, with the mouse, as soon as the kiosk is waiting for visitors. */
export async function callOperator(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.mouse.move(10, 10);
  await page.mouse.down();
  await passTimeUntilVisible(heading(page, 'Staff only'));
  await page.mouse.up();
}

export async function enterPin(page: Page, pin: string) {
  for (const digit of pin) await press(page, digit);
  await press(page, 'Enter');
}
