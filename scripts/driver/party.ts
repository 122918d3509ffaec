// Several players at one table.

import type { Page } from '@playwright/test';
import { button, heading, openLobby } from './menus.ts';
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

/** One star each makes a match of five last four rounds. */
export async function keepOneStar(player: Player): Promise<void> {
  await player.press('Options');
  for (const stars of ['2', '1']) {
    await player.press('Fewer stars');
    await expect(player.seat.getByRole('group', { name: 'stars' })).toHaveText(stars);
  }
  await player.press('Done');
}

/** Whoever is asked picks the basic deck. */
export async function pickDeck(page: Page, players: readonly Player[]): Promise<void> {
  const status = page.getByRole('status');
  await expect(status).toHaveText(/^Player \d (picks|turns)/);
  const prompt = await status.textContent();
  const picker = players.find(({ name }) => prompt?.startsWith(name));
  if (!picker) throw new Error(`None of these players is asked: "${prompt}"`);
  await picker.pointer.click(button(page, /^Basic/));
}

/** All fill the order at once, and all but the last serve it. That puts out a last with one star. */
export async function playRound(page: Page, players: readonly Player[]): Promise<void> {
  await all(players, (player) => player.fillOrder());
  await all(players.slice(0, -1), (player) => player.serve());
  for (const { seat } of players.slice(0, -1)) await expect(seat).toContainText('Right!');
  await expect(page.getByRole('status')).toHaveText(`${players.at(-1)?.name} is out`);
  await players[0].pointer.click(button(page, /^(Next round|See the result)$/));
}

/** Plays a round for each player to be put out, from the last to the second. Player 1 wins. */
export async function playOut(page: Page, players: readonly Player[]): Promise<void> {
  for (let stillIn = players; stillIn.length > 1; stillIn = stillIn.slice(0, -1)) {
    if (stillIn !== players) await pickDeck(page, players);
    await playRound(page, stillIn);
  }
  await expect(heading(page, 'Player 1 wins!')).toBeVisible();
}
