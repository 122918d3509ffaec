import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parseMove } from '../../engine/cloth/notation.ts';
import { button, heading, press } from '../../scripts/driver/menus.ts';
import { poll } from '../../scripts/driver/page.ts';
import { Player } from '../../scripts/driver/player.ts';
import { test as desktop } from '../support/desktop.ts';
import { HintFollower } from '../support/hintFollower.ts';
import { leaveMatch } from '../support/matches.ts';

desktop(
  'a newcomer takes the lessons, fills an advanced order by hints, and finds it all again',
  async ({ launch }, testInfo) => {
    const { app, page, errors } = await launch();
    const follower = new HintFollower(page);
    await press(page, 'Play');
    await expect(heading(page, 'Fold and serve')).toBeVisible();
    expect(await follower.fillOrder()).toHaveLength(5);

    await press(page, 'Next lesson');
    await expect(heading(page, 'The one-cell move')).toBeVisible();
    await follower.fillOrder();
    await press(page, 'Try one');
    await follower.fillOrder();

    await press(page, 'Next lesson');
    await expect(heading(page, 'The diagonal move')).toBeVisible();
    const strayer = await Player.seated(page, 1);
    for (const move of ['S1+', 'W3+']) await strayer.fold(parseMove(move));
    expect((await follower.fillOrder()).slice(0, 2)).toEqual(['Undo twice', 'Undo']);
    await press(page, 'Try one');
    await follower.fillOrder();

    await press(page, 'Play');
    await expect(heading(page, 'Round 1')).toBeVisible();
    await page.keyboard.press('Escape');
    await leaveMatch(page);

    await press(page, 'Playing: Guest');
    await press(page, 'New profile');
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.keyboard.type('Zoë <i>민수');
    await page.keyboard.press('Enter');
    await expect(heading(page, 'Who is playing?')).toBeVisible();
    await press(page, 'Done');

    await press(page, 'On your own');
    await press(page, /^Journey/);
    await press(page, /^Last orders/);
    await press(page, 'Order 430: No medal yet');
    await expect(page.getByRole('figure', { name: 'Order' })).toContainText('AdvancedPar 5');
    expect(await follower.fillOrder()).toHaveLength(6);
    await expect(page.getByRole('alert')).toContainText('Filled');
    const file = testInfo.outputPath('data', 'profiles.json');
    await poll(() => readFileSync(file, 'utf8')).toContain('"filled"');
    expect(errors).toEqual([]);
    await app.close();

    const { page: again } = await launch();
    await expect(button(again, /^Playing/)).toHaveText('Zoë <i>민수');
    await press(again, 'On your own');
    await expect(button(again, /^Lessons/)).toContainText('3 of 3 done');
    await press(again, /^Journey.*1 of 430 filled/);
    await press(again, /^Last orders/);
    await expect(button(again, 'Order 430: Filled')).toBeVisible();
  },
);

desktop('each order on the journey’s map shows its dishes', async ({ launch }) => {
  const { page } = await launch();
  await press(page, 'On your own');
  await press(page, /^Journey/);
  const orders = button(page, /^Order \d+/);
  await expect(orders).toHaveCount(12);
  for (const order of await orders.all()) {
    const { height } = await order.boundingBox();
    const dishes = await order.locator('li img').all();
    expect(dishes.length).toBeGreaterThan(0);
    for (const dish of dishes)
      expect((await dish.boundingBox()).height).toBeGreaterThan(height / 4);
  }
});
