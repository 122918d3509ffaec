import { expect } from '@playwright/test';
import { parseMove } from '../engine/cloth/notation.ts';
import { tilesOf } from '../engine/cloth/tiles.ts';
import { rushCards, seedOfDay } from '../engine/practice/rush.ts';
import { HOUSE_MENU } from '../engine/puzzle/decks.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { passTimeUntil, poll } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';
import { Pad } from './support/buttons.ts';
import { DishReader, dishesOn, MARKED } from './support/dishReader.ts';
import { startDrawing } from './support/drawing.ts';
import { pickIfAsked, startSolo } from './support/matches.ts';

test('after a round, Show me folds a shortest way beside the player’s own', async ({
  page,
  browser,
  dishReader,
}) => {
  await startSolo(page);
  await pickIfAsked(page);
  const player = await Player.seated(page, 1);
  const order = await player.readOrder();
  await player.fold(parseMove('S1+'));
  await player.press('Give up');
  await startDrawing(page);
  await press(page, 'Show me');

  const [own, shortest] = await Promise.all([0, 1].map((seat) => Player.seated(page, 2, { seat })));
  const gloves = page.locator('[data-glove]');
  for (const count of [1, 0])
    await passTimeUntil(page, async () => (await gloves.count()) === count);
  const ordered = tilesOf(order).map((tile) => HOUSE_MENU[tile]);
  const nameOf = (label) => label.split(' ')[0];
  const markReader = await DishReader.learnDishes(browser, MARKED);
  await poll(async () => (await markReader.read(page, shortest.frame)).map(nameOf).sort()).toEqual(
    ordered.sort(),
  );
  expect(await dishReader.read(page, shortest.frame)).toEqual([]);
  expect(await dishReader.read(page, own.frame)).toEqual(
    dishesOn(player.pose.cloth).filter((label) => !ordered.includes(nameOf(label))),
  );

  await press(page, 'Got it');
  await expect(button(page, 'Next round')).toBeVisible();
});

test.describe('on an island where it is already tomorrow', () => {
  test.use({ timezoneId: 'Pacific/Kiritimati' });

  test('today’s rush deals that date’s orders, hides them in a pause, and keeps a best', async ({
    page,
  }) => {
    await page.evaluate(() => {
      globalThis.Date = new Proxy(Date, {
        construct: (Real, given) => new Real(...(given.length > 0 ? given : ['2027-03-01T20:00Z'])),
      });
    });
    await press(page, 'On your own');
    await press(page, /^Today’s rush/);
    const player = await Player.seated(page, 1);
    for (const [score, { order }] of rushCards(seedOfDay('2027-03-02')).slice(0, 2).entries()) {
      await expect(
        page.getByRole('img', { name: new RegExp(`^${score} orders? filled`) }),
      ).toBeVisible();
      expect(await player.fillOrder()).toBe(order);
      await player.serve();
    }
    await page.keyboard.press('Escape');
    await expect(heading(page, 'Paused')).toBeVisible();
    await expect(page.locator('figure')).toHaveCount(1);
    await expect(page.locator('figure img')).toHaveCount(0);
    await press(page, 'End the rush');
    await expect(page.getByRole('dialog', { name: '2 orders filled' })).toContainText(
      'A new best!',
    );
    await press(page, 'Back');
    await expect(button(page, /^Today’s rush/)).toContainText('Best: 2');
  });
});

test('a pad is taught in its own buttons, and the lessons are offered only once', async ({
  page,
}) => {
  const pad = await Pad.connect(page);
  await pad.click(button(page, 'Play'));
  await expect(page.getByRole('note')).toHaveText('Press the bottom button, then ↓');
  await pad.tap('pause');
  await pad.click(button(page, 'Play'));
  await expect(heading(page, 'Round 1')).toBeVisible();
});
