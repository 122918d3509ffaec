import { expect } from '@playwright/test';
import { parseCloth, parseMove } from '../engine/cloth/notation.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { passTimeUntilVisible, poll } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';
import { withClockStopped } from './support/clock.ts';
import { dishesOn } from './support/dishReader.ts';
import { nextFrame, startDrawing } from './support/drawing.ts';
import { choose, leaveMatch, pickIfAsked, setUp, startSolo } from './support/matches.ts';

async function sitDownAlone(page, { isDrawn = false } = {}) {
  if (isDrawn) await startDrawing(page);
  await startSolo(page);
  return Player.seated(page, 1);
}

test('no cloth can be folded before the card turns, which it does after “1, 2, 3!”', async ({
  page,
}) => {
  await page.evaluate(() => {
    window.counted = [];
    new MutationObserver(() => {
      const count = [...document.querySelectorAll('strong')].find(({ textContent }) =>
        /^\d!?$/.test(textContent),
      );
      if (count && count.textContent !== window.counted.at(-1))
        window.counted.push(count.textContent);
    }).observe(document.body, { childList: true, subtree: true });
  });
  // With one deck the count starts by itself, and a slow computer would fold after it.
  await withClockStopped(page, async () => {
    const player = await sitDownAlone(page);
    await player.fold(parseMove('E1+'));
    await pickIfAsked(page);
    await player.readOrder();
    await expect(player.seat).toContainText('0 folds');
  });
  expect(await page.evaluate(() => window.counted)).toEqual(['1', '2', '3!']);
});

test('a pause hides the order everywhere, and the cloth is kept', async ({ page, dishReader }) => {
  const player = await sitDownAlone(page, { isDrawn: true });
  await pickIfAsked(page);
  const order = await player.readOrder();
  await player.fold(parseMove('E1+'));
  await poll(() => dishReader.read(page, player.frame)).toHaveLength(12);

  await page.keyboard.press('Escape');
  await expect(heading(page, 'Paused')).toBeVisible();
  await expect(page.locator('img:not([alt=""])')).toHaveCount(0);
  await expect(page.locator('[aria-label="Covered by a cloche"]')).toBeAttached();
  await poll(() => dishReader.read(page, player.frame)).toEqual([]);
  await player.fold(parseMove('S1+'));

  await press(page, 'Resume');
  expect(await player.readOrder()).toBe(order);
  await expect(player.seat).toContainText('1 fold');
});

test('Serve needs a press that starts on it', async ({ page }) => {
  const player = await sitDownAlone(page);
  await pickIfAsked(page);
  await player.readOrder();
  const serve = await player.button('Serve').boundingBox();

  await player.pull({ x: 2, y: 3 }, { x: 1, y: 0 });
  await page.mouse.move(serve.x + 20, serve.y + 20);
  await page.mouse.up();
  await page.mouse.move(serve.x + 20, serve.y - 20);
  await page.mouse.down();
  await page.mouse.move(serve.x + 20, serve.y + 20);
  await page.mouse.up();

  await player.button('Give up').click();
  await expect(player.seat).toContainText(/1 fold.*Gave up/);
});

test('Turn over shows the other face, and costs no fold', async ({ page, dishReader }) => {
  const player = await sitDownAlone(page, { isDrawn: true });
  await pickIfAsked(page);
  await player.readOrder();
  await player.fold(parseMove('E1+'));
  await player.button('Turn over').click();
  await poll(() => dishReader.read(page, player.frame)).toEqual(dishesOn(parseCloth('E1+ E3+')));
  await expect(player.seat).toContainText('1 fold');
});

test('a serve takes a token, locks the cloth and starts the last call; a bot’s cloth is its own', async ({
  page,
}) => {
  await setUp(page, 5);
  // With only bots left folding, the round would end at once.
  await choose(page, 'Seat 5', 'Person');
  await press(page, 'Start');
  await press(page, 'Player 1');
  const player = await Player.seated(page, 5, { name: 'Player 1' });
  const bot = await Player.seated(page, 5, { seat: 1, name: 'Basil' });
  // While no time passes, a fold on the bot's cloth could only be the person's.
  await withClockStopped(page, async () => {
    await pickIfAsked(page);
    await player.readOrder();
    await expect(page.getByRole('img', { name: '4 serve tokens left' })).toBeVisible();
    await bot.fold(parseMove('E1+'));
    await nextFrame(page);
    await expect(bot.seat).toContainText('0 folds');
  });

  await expect(player.button('Serve')).toBeDisabled();
  await player.fold(parseMove('S1+'));
  await player.serve();
  await expect(page.getByRole('img', { name: '3 serve tokens left' })).toBeVisible();
  await expect(page.getByRole('timer')).toContainText('Last call');
  await player.fold(parseMove('E1+'));
  await passTimeUntilVisible(bot.seat.filter({ hasText: /[1-9] fold/ }));
  await expect(player.seat).toContainText('1 fold');
});

test('with Fresh cards the dishes are laid out anew', async ({ page, dishReader }) => {
  await setUp(page, 1);
  await press(page, 'Fresh cards');
  await startDrawing(page);
  await press(page, 'Start');
  const { frame } = await Player.seated(page, 1);
  const house = dishesOn(parseCloth(''));
  await poll(async () => (await dishReader.read(page, frame)).sort()).toEqual(house.toSorted());
  expect(await dishReader.read(page, frame)).not.toEqual(house);
});

test('a first match is offered with basic cards only, and that can be declined', async ({
  page,
}) => {
  await startSolo(page);
  await expect(heading(page, 'Round 1 of 22')).toBeVisible();
  await press(page, 'Pause');
  await leaveMatch(page);
  await press(page, 'Back');
  await press(page, 'First match? Basic cards only');
  await startSolo(page);
  await expect(button(page, /^Advanced/)).toBeEnabled();
});
