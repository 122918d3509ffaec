import type { Page } from '@playwright/test';
import en from '../../assets/locales/en.json' with { type: 'json' };
import { DEFAULT_PREFERENCES, type Preferences } from '../../engine/formats/preferences.ts';
import { MOST_SEATS } from '../../engine/match/settings.ts';
import type { MatFrame } from '../../renderer/layout/mat.ts';
import { layOutTable } from '../../renderer/layout/table.ts';
import type { XPointer } from '../driver/xPointer.ts';
import { buttonIn, click, middleOfControl, seatIn } from './controls.ts';
import { cursorIn, Mouse } from './mouse.ts';
import { WINDOW } from './window.ts';

export const MATS: readonly MatFrame[] = layOutTable(WINDOW, MOST_SEATS).seats.map(
  ({ mat }) => mat,
);

export async function openLobby(page: Page): Promise<void> {
  await click(page, buttonIn(page, en.title.together));
  await page.waitForFunction(() => document.pointerLockElement !== null);
  await page
    .locator('[data-cursor]')
    .nth(MOST_SEATS - 1)
    .waitFor({ state: 'attached' });
}

export async function takeSeats(page: Page, pointers: readonly XPointer[]): Promise<Mouse[]> {
  const mice = pointers.map((pointer) => new Mouse(pointer));
  for (const [seat, mouse] of mice.entries()) {
    mouse.click();
    await seatIn(page, seat).waitFor();
  }
  return mice;
}

/** From the title screen, through the lobby, until the first order shows and all five may fold. */
export async function beginRound(page: Page, pointers: readonly XPointer[]): Promise<Mouse[]> {
  await openLobby(page);
  const mice = await takeSeats(page, pointers);
  for (const [seat, mouse] of mice.entries()) {
    await mouse.findCursor(cursorIn(page, seat));
    await mouse.clickOn(buttonIn(seatIn(page, seat), en.lobby.ready));
  }
  await mice[0].clickOn(buttonIn(page, 'Player 1'));
  await mice[0].clickOn(buttonIn(page, /^Basic/));
  await untilFolding(page);
  for (const [seat, mouse] of mice.entries()) await mouse.findCursor(cursorIn(page, seat));
  return mice;
}

/** Settings whose set-up screen seats this many people. */
export function people(count: number): Pick<Preferences, 'setup'> {
  const players = Array.from({ length: count }, () => ({ kind: 'person' as const, name: '' }));
  return { setup: { ...DEFAULT_PREFERENCES.setup, players } };
}

/** From the title screen to the first order through the set-up screen, where all share the system's pointer and the touch screen. */
export async function beginSharedRound(page: Page): Promise<void> {
  for (const name of [en.title.setUp, en.setup.start, 'Player 1', /^Basic/])
    await click(page, buttonIn(page, name));
  await untilFolding(page);
}

async function untilFolding(page: Page): Promise<void> {
  await middleOfControl(buttonIn(seatIn(page, 0), en.seat.serve));
}
