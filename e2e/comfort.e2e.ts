import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { FLAT } from '../engine/cloth/cloth.ts';
import { oneButtonWays } from '../engine/puzzle/oneButton.ts';
import { dragFor } from '../scripts/driver/drags.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { poll } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { stopDrawing } from './support/drawing.ts';
import { choose, pickIfAsked, setUp } from './support/matches.ts';
import { test } from './support/titleCloth.ts';

test.use({ hasTouch: true });

const chosenTile = (page) => page.locator('[data-chosen-tile]');

async function foldByClicks(player, move) {
  const { cell, offset, slide } = dragFor(player.pose.cloth, move);
  for (const { x, y } of [player.pixelOf(cell), player.pixelOf(cell, offset)])
    await player.page.mouse.click(x, y);
  player.remember(move, slide);
}

test('two taps fold, a click outside opens the flap, and Esc lets a tile go', async ({
  page,
  player,
  expectToSee,
}) => {
  const pixel = (x, y) => Object.values(player.pixelOf({ x: 0, y: 0 }, { x, y }));
  await page.touchscreen.tap(...pixel(0, 0));
  await expect(chosenTile(page).locator('svg')).toHaveCount(2);
  await page.touchscreen.tap(...pixel(1, 0));
  await expectToSee('E1+');

  await page.mouse.click(...pixel(1, 0));
  await page.mouse.click(...pixel(0, 0));
  await expectToSee('');

  await page.mouse.click(...pixel(0, 0));
  await expect(chosenTile(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(chosenTile(page)).toHaveCount(0);
});

test('a tapped fold key shows the ways it can go, until it has gone one', async ({
  page,
  expectToSee,
}) => {
  const waiting = page.locator('[data-waiting-tap]');
  await page.keyboard.press('s');
  await expect(waiting).toHaveText('Fold under');
  await expect(waiting.locator('svg')).toHaveCount(4);
  await page.keyboard.press('ArrowRight');
  await expect(waiting).toHaveCount(0);
  await expectToSee('E1-');

  // Three columns have no half.
  await page.keyboard.press('d');
  await expect(waiting.locator('svg')).toHaveCount(2);
  await press(page, 'Flatten');
  await expect(waiting).toHaveCount(0);
});

test('an untimed round is won by single clicks, and a screen reader is told all of it', async ({
  page,
}) => {
  await stopDrawing(page);
  await press(page, 'Comfort');
  await press(page, 'Untimed play');
  await press(page, 'Done');
  await setUp(page, 1);
  await press(page, 'Start');
  await expect(heading(page, /^Round 1/)).toBeFocused();
  await pickIfAsked(page);

  const player = await Player.seated(page, 1);
  const log = page.getByRole('log');
  const order = await player.readOrder();
  await expect(log).toContainText(/The order is .+\. Par \d\./);
  await expect(page.getByRole('timer')).toHaveCount(0);
  const dishes = await player.card.getByRole('img').evaluateAll((all) => all.map(({ alt }) => alt));

  for (const move of oneButtonWays(FLAT, order)[0]) await foldByClicks(player, move);
  await expect(log).toContainText(new RegExp(`${dishes.length} dish(es)? shows?\\. Row 1: `));
  const cells = page.getByRole('table', { name: 'Your cloth' }).getByRole('cell');
  expect((await cells.allTextContents()).sort()).toEqual(dishes.sort());

  // A click with no pointer, as some screen readers make.
  await player.button('Serve').dispatchEvent('click');
  await expect(log).toContainText('You: served right.');
});

test('motion and contrast follow the system, and each setting acts at once', async ({
  page,
  player,
}) => {
  const root = page.locator('html');
  const textSize = () =>
    button(page, 'Done').evaluate((done) => Number.parseFloat(getComputedStyle(done).fontSize));
  await press(page, 'Comfort');
  await expect(root).toHaveAttribute('data-motion', 'reduced');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(root).toHaveAttribute('data-motion', 'full');
  await choose(page, 'Motion', 'Reduced');
  await expect(page.getByRole('dialog')).toHaveCSS('animation-duration', '0s');

  const usual = await textSize();
  await press(page, 'Larger text');
  expect(await textSize()).toBeCloseTo(1.25 * usual);
  await press(page, 'Done');

  const { x, y, height } = player.frame.rect;
  const redOfWood = async () => {
    const clip = { x: x - 20, y: y + height / 2, width: 1, height: 1 };
    return PNG.sync.read(await page.screenshot({ clip })).data[0];
  };
  expect(await redOfWood()).toBeGreaterThan(100);
  await page.emulateMedia({ contrast: 'more' });
  await poll(redOfWood).toBeLessThan(20);
});
