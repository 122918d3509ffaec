import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const press = (page: Page, name: string | RegExp) => button(page, name).click();

export function choose(page: Page, group: string, option: string) {
  return page
    .getByRole('radiogroup', { name: group, exact: true })
    .getByRole('radio', { name: option })
    .click();
}

export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });

export async function startSolo(page: Page) {
  await press(page, 'On your own');
  await press(page, /^Solo/);
}

/** A first Play leads into the lessons. */
export async function playFirstMatch(page: Page) {
  await press(page, 'Play');
  await press(page, 'Skip the lessons');
}

/** Opens the set-up screen and seats this many, all but the first of them the slowest bots. */
export async function setUp(page: Page, seats: number) {
  await press(page, 'Set up a match');
  await choose(page, 'Number of players', String(seats));
  if (seats > 1) await choose(page, 'Bots', 'Trainee');
}

/** Picks a deck if that is the person's to do, and otherwise waits for the bot's pick. */
export async function pickIfAsked(page: Page) {
  const deck = page.getByRole('button', { name: /\d+ cards?$/, disabled: false }).first();
  await expect(
    deck.or(page.getByRole('status').filter({ hasText: /Get ready|Show only/ })),
  ).toBeVisible();
  if (await deck.isVisible()) await deck.click();
}

/** Waits for the check and moves on from it. Says whether there is another round. */
export async function leaveCheck(page: Page) {
  const next = button(page, /^(Next round|See the result)$/);
  const goesOn = (await next.textContent()) === 'Next round';
  await next.click();
  return goesOn;
}
