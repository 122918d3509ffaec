import type { Locator, Page } from '@playwright/test';
import { centreOf, type Point } from '../../renderer/layout/geometry.ts';

export function seatIn(page: Page, seat: number): Locator {
  return page.getByRole('region', { name: `Player ${seat + 1}` });
}

export function buttonIn(part: Page | Locator, name: string | RegExp): Locator {
  return part.getByRole('button', { name, exact: true });
}

/** Waits until the control is enabled and lies still. */
export async function middleOfControl(control: Locator): Promise<Point> {
  const element = await control.elementHandle();
  for (const state of ['enabled', 'stable'] as const) await element?.waitForElementState(state);
  await element?.dispose();
  const box = await control.boundingBox();
  if (!box) throw new Error(`${control} is not on the screen`);
  return centreOf(box);
}

/** With the system's pointer. */
export async function click(page: Page, control: Locator): Promise<void> {
  const { x, y } = await middleOfControl(control);
  await page.mouse.click(x, y);
}
