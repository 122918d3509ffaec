import { expect } from '@playwright/test';
import { FLAT } from '../engine/cloth/cloth.ts';
import { oneButtonWays } from '../engine/puzzle/oneButton.ts';
import { orderOf } from '../scripts/driver/drags.ts';
import { button, heading } from '../scripts/driver/menus.ts';
import { passTimeUntilVisible, skipTime } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';
import { Keyboard, Pad } from './support/buttons.ts';
import { Finger } from './support/fingers.ts';

test.use({ hasTouch: true });

async function dishesIn(ticket) {
  return orderOf(
    await ticket.getByRole('img').evaluateAll((images) => images.map(({ alt }) => alt)),
  );
}

test('a finger, a keyboard and a gamepad play a Dinner service together', async ({ page }) => {
  const [finger] = await Finger.five(page);
  const keyboard = new Keyboard(page);
  const pad = await Pad.connect(page);
  const seatOf = (number) => page.getByRole('region', { name: `Player ${number}`, exact: true });
  const orderAt = (name) => dishesIn(page.getByRole('figure', { name: `Order: ${name}` }));
  await finger.click(button(page, 'Play together'));
  await finger.click(button(page, /^Dinner service/));
  await finger.click(button(page, 'Sit here').first());
  await keyboard.click(button(page, 'Sit here').first());
  await pad.tap('under');
  await finger.click(button(seatOf(1), 'Ready'));
  await keyboard.click(button(seatOf(2), 'Ready'));
  await pad.click(button(seatOf(3), 'Ready'));

  const player = await Player.seated(page, 3, { name: 'Player 1', pointer: finger });
  await passTimeUntilVisible(player.button('Pass').and(page.locator(':enabled')));
  const passed = await orderAt('Player 1');
  await player.press('Pass');
  expect(await orderAt('Rail')).toBe(passed);

  await keyboard.fill(passed);
  await keyboard.tap('serve');
  await expect(seatOf(2)).toContainText('Right! Tip: 10');
  await pad.tap('over', 'E');
  await pad.tap('serve');
  await expect(seatOf(3)).toContainText('Nobody ordered that');
  await expect(button(seatOf(3), 'Serve')).toBeDisabled();
  await pad.tap('flatten');
  await skipTime(page, 3000);
  await pad.fill(await orderAt('Player 3'));
  await pad.tap('serve');
  await expect(page.getByRole('status')).toHaveText('Player 1’s next plate makes it ×2');

  await player.press('Hint');
  await expect(player.seat.getByRole('note')).toContainText('Drag');
  for (const move of oneButtonWays(FLAT, await orderAt('Player 1'))[0]) await player.fold(move);
  await player.serve();
  await expect(page.getByText('×2', { exact: true })).toBeVisible();

  await passTimeUntilVisible(heading(page, 'Tips: 30'));
  await expect(page.getByRole('dialog')).toContainText('The best yet for a table of this size!');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(
    [1, 2, 3].map((number) => `Player ${number}Orders: 1`),
  );
});
