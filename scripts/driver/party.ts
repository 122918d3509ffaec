// Several players at one table.

import type { Page } from '@playwright/test';
import { button, openLobby } from './menus.ts';
import { expect } from './page.ts';
import { Player } from './player.ts';
import { type Pointer, XMouse } from './pointers.ts';
import type { XPointer } from './xPointer.ts';

/** Does the same with each, at the same time. */
export function all<Item, Result>(
  items: readonly Item[],
  act: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  return Promise.all(items.map(act));
}

export function playersAt(
  page: Page,
  pointers: readonly Pointer[],
  isTableTop = false,
): Promise<Player[]> {
  return all(pointers, (pointer, seat) =>
    Player.seated(page, pointers.length, { seat, name: `Player ${seat + 1}`, pointer, isTableTop }),
  );
}

/** In the lobby, a click takes the next free seat. `number` is that seat's, counted from 1. */
export async function takeSeat(page: Page, mouse: XMouse, number: number): Promise<void> {
  await mouse.clickWhereItIs();
  mouse.number = number;
  await expect(page.getByRole('region', { name: `Player ${number}` })).toBeVisible();
}

/** From the title screen into the lobby, where each of these pointers takes a seat. */
export async function fillLobby(page: Page, pointers: readonly XPointer[]): Promise<XMouse[]> {
  await openLobby(page);
  await expect(page.locator('[data-cursor]').nth(pointers.length - 1)).toBeAttached();
  const mice = pointers.map((pointer) => new XMouse(page, pointer));
  for (const [seat, mouse] of mice.entries()) await takeSeat(page, mouse, seat + 1);
  return mice;
}

/** From the title screen through the lobby, until the first order shows and all may fold. */
export async function startLobbyMatch(
  page: Page,
  pointers: readonly XPointer[],
): Promise<Player[]> {
  const mice = await fillLobby(page, pointers);
  const players = await playersAt(page, mice);
  for (const player of players) await player.press('Ready');
  await mice[0].click(button(page, 'Player 1'));
  await pickDeck(page, players);
  await players[0].readOrder();
  // The game may have moved the cursors to their seats.
  for (const mouse of mice) mouse.device.position = await mouse.position();
  return players;
}

/** Whoever is asked picks the basic deck. With one deck, nobody is. */
export async function pickDeck(page: Page, players: readonly Player[]): Promise<void> {
  const status = page.getByRole('status');
  await expect(status).toHaveText(/^(Player \d picks|Get ready|Show only)/);
  const prompt = await status.textContent();
  if (!prompt?.includes('picks')) return;
  const picker = players.find(({ name }) => prompt?.startsWith(name));
  if (!picker) throw new Error(`None of these players is asked: "${prompt}"`);
  await picker.pointer.click(button(page, /^Basic/));
}
