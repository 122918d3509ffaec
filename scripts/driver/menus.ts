import type { Locator, Page } from '@playwright/test';
import { passTimeUntilVisible } from './clock.ts';
import { expect } from './page.ts';

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole('heading', { name, exact: true });
}

export function press(page: Page, name: string | RegExp): Promise<void> {
  return button(page, name).click();
}

export function choose(page: Page, group: string, option: string): Promise<void> {
  return page
    .getByRole('radiogroup', { name: group, exact: true })
    .getByRole('radio', { name: option })
    .click();
}

export async function startSolo(page: Page): Promise<void> {
  await press(page, 'On your own');
  await press(page, /^Solo/);
}

/** The first press of Play leads into the lessons. */
export async function playFirstMatch(page: Page): Promise<void> {
  await press(page, 'Play');
  await press(page, 'Skip the lessons');
}

/** Opens the set-up screen and seats this many, all but the first of them the slowest bots. */
export async function setUp(page: Page, seats: number): Promise<void> {
  await press(page, 'Set up a match');
  await choose(page, 'Number of players', String(seats));
  if (seats > 1) await choose(page, 'Bots', 'Trainee');
}

/** Starts the match of the saved set-up, all of whose players are people, and waits for its order. */
export async function startSavedSetUp(page: Page): Promise<void> {
  for (const name of ['Set up a match', 'Start', 'Player 1', /^Basic/]) await press(page, name);
  await expect(button(page, 'Serve').first()).toBeEnabled();
}

/** Resolves once the game holds the pointer, and so reads each mouse by itself. */
export async function openLobby(page: Page): Promise<void> {
  await press(page, 'Play together');
  await page.waitForFunction(() => document.pointerLockElement !== null);
}

/** Picks a deck if it is the person's turn to, and otherwise waits for the bot's pick. */
export async function pickIfAsked(page: Page): Promise<void> {
  const deck = page.getByRole('button', { name: /\d+ cards?$/, disabled: false }).first();
  await passTimeUntilVisible(
    deck.or(page.getByRole('status').filter({ hasText: /Get ready|Show only/ })),
  );
  if (await deck.isVisible()) await deck.click();
}

/** Waits for the round's verdicts and moves on. Returns whether there is another round. */
export async function leaveCheck(page: Page): Promise<boolean> {
  const next = button(page, /^(Next round|See the result)$/);
  const goesOn = (await next.textContent()) === 'Next round';
  await next.click();
  return goesOn;
}
