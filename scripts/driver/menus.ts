import type { Locator, Page } from '@playwright/test';
import { centreOf } from '../../renderer/table/layout/geometry.ts';
import { avoidDoubleClick, expect } from './page.ts';

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole('heading', { name, exact: true });
}

export async function press(page: Page, name: string | RegExp): Promise<void> {
  const control = button(page, name);
  const box = await control.boundingBox();
  if (box) await avoidDoubleClick(page, centreOf(box));
  await control.click();
}

/** Starts the match of the saved set-up, all of whose players are people, and waits for its order. */
export async function startSavedSetUp(page: Page): Promise<void> {
  for (const name of ['Set up a match', 'Start', 'Player 1', /^Basic/]) await press(page, name);
  await expect(button(page, 'Turn over').first()).toBeEnabled();
}

/** Resolves once the game holds the pointer, and so reads each mouse by itself. */
export async function openLobby(page: Page): Promise<void> {
  await press(page, 'Play together');
  await page.waitForFunction(() => document.pointerLockElement !== null);
}
