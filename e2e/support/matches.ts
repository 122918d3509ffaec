import type { Page } from '@playwright/test';
import type { Player } from '../../engine/match/match.ts';
import { button, press } from '../../scripts/driver/menus.ts';
import { passTimeUntilVisible } from '../../scripts/driver/page.ts';

export async function startSolo(page: Page): Promise<void> {
  await press(page, 'On your own');
  await press(page, /^Solo/);
}

/** The first press of Play leads into the lessons. */
export async function playFirstMatch(page: Page): Promise<void> {
  await press(page, 'Play');
  await press(page, 'Skip the lessons');
}

export function choose(page: Page, group: string, option: string): Promise<void> {
  return page
    .getByRole('radiogroup', { name: group, exact: true })
    .getByRole('radio', { name: option })
    .click();
}

/** Opens the set-up screen and seats this many, all but the first of them the slowest bots. */
export async function setUp(page: Page, seats: number): Promise<void> {
  await press(page, 'Set up a match');
  await choose(page, 'Number of players', String(seats));
  if (seats > 1) await choose(page, 'Bots', 'Trainee');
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

/** Fills and serves every order until the match is decided. Returns the number of rounds. */
export async function playToTheEnd(player: Player): Promise<number> {
  let rounds = 0;
  do {
    await pickIfAsked(player.page);
    await player.fillOrder();
    await player.serve();
    await passTimeUntilVisible(player.seat.filter({ hasText: 'Right!' }));
    rounds++;
  } while (await leaveCheck(player.page));
  return rounds;
}

/** From the pause menu. */
export async function leaveMatch(page: Page): Promise<void> {
  await press(page, 'Leave the match');
  await press(page, 'Leave');
}
