import { expect } from '@playwright/test';
import { parseCloth, parseMoves } from '../engine/cloth/notation.ts';
import { DOUBLE_PRESS_MS } from '../renderer/input/controls.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { poll, skipTime } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';
import { Keyboard, Pad } from './support/buttons.ts';
import { dishesOn } from './support/dishReader.ts';
import { startDrawing } from './support/drawing.ts';
import { choose, pickIfAsked, startSolo } from './support/matches.ts';

const volume = (page, what) => page.getByRole('group', { name: `${what} volume` });

test('settings survive a restart, and fit the smallest window', async ({ page }) => {
  await press(page, 'Settings');
  await expect(page.getByRole('dialog')).toContainText(/Now (Low|Medium|High)/);
  await press(page, 'Effects louder');
  await volume(page, 'Music').locator('span').nth(2).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Mute' }).click();
  await choose(page, 'Picture', 'Low');

  await page.setViewportSize({ width: 960, height: 540 });
  await page.reload();
  await expect(button(page, 'Unmute')).toBeVisible();
  await press(page, 'Settings');
  await expect(page.getByRole('group')).toHaveText(['90%', '30%']);
  await expect(page.getByRole('radio', { checked: true })).toHaveText('Low');
  await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
});

test('with View from above the table is seen from there, and folds land as they are dragged', {
  tag: '@full',
}, async ({ page, dishReader }) => {
  await press(page, 'Settings');
  await press(page, 'View from above');
  await press(page, 'Done');
  await startDrawing(page);
  await startSolo(page);
  const player = await Player.seated(page, 1, { isOverhead: true });
  await pickIfAsked(page);
  await player.readOrder();
  const flat = dishesOn(parseCloth(''));
  await poll(() => dishReader.read(page, player.frame)).toEqual(flat);
  const tilted = await Player.seated(page, 1);
  expect(await dishReader.read(page, tilted.frame)).not.toEqual(flat);

  for (const move of parseMoves('S1+ W3-')) await player.fold(move);
  await poll(() => dishReader.read(page, player.frame)).toEqual(dishesOn(parseCloth('S1+ W3-')));
});

for (const [name, connect] of Object.entries({
  keys: (page) => new Keyboard(page),
  pad: Pad.connect,
})) {
  test(`the settings open from the pause menu, and work by ${name}`, async ({ page }) => {
    await startSolo(page);
    const device = await connect(page);
    await device.tap('pause');
    await device.click(button(page, 'Settings'));
    await device.click(button(page, 'Effects louder'));
    // Pressing on at the top neither overshoots nor moves the selection.
    for (let presses = 0; presses < 3; presses++) await device.tap('confirm');
    await expect(volume(page, 'Effects')).toHaveText('100%');
    await device.tap('W');
    await device.tap('confirm');
    await expect(volume(page, 'Effects')).toHaveText('90%');
    await device.click(button(page, 'Done'));
    await expect(heading(page, 'Paused')).toBeVisible();
  });

  test(`leaving by ${name} returns to the very button that led there`, async ({ page }) => {
    const device = await connect(page);
    // Confirm leads there again only if the selection has come back to that button.
    const visitTwice = async (opener, landmark, leave = () => device.tap('pause')) => {
      await device.click(opener);
      for (const isLast of [false, true]) {
        await expect(landmark).toBeVisible();
        await leave();
        await expect(landmark).toBeHidden();
        await expect(opener).toBeVisible();
        if (!isLast) await device.tap('confirm');
      }
    };

    await device.click(button(page, 'Settings'));
    await visitTwice(button(page.getByRole('dialog'), 'Language'), heading(page, 'Language'));
    await device.tap('pause');
    await device.click(button(page, 'How to play'));
    await visitTwice(button(page, 'The rules'), heading(page, 'The rules'));
    await device.tap('pause');
    await device.click(button(page, 'On your own'));
    await visitTwice(button(page, /^Solo/), heading(page, /^Round 1/), async () => {
      await device.tap('pause');
      await device.click(button(page, 'Leave the match'));
      await device.click(button(page, 'Leave'));
      await skipTime(page, DOUBLE_PRESS_MS);
    });
  });
}
