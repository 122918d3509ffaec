import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { parseMove } from '../engine/cloth/notation.ts';
import { tilesOf } from '../engine/cloth/tiles.ts';
import { ENDING_SECONDS } from '../renderer/table/motion/cameraPoses.ts';
import { button, heading, press } from '../scripts/driver/menus.ts';
import { passTimeUntilVisible, poll, skipTime } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';
import { withClockStopped } from './support/clock.ts';
import { expectToComeToRest, nextFrame, startDrawing, stopDrawing } from './support/drawing.ts';
import {
  choose,
  leaveCheck,
  pickIfAsked,
  playFirstMatch,
  playToTheEnd,
  setUp,
} from './support/matches.ts';

const isGold = (red, green, blue) => red > 210 && green > 160 && blue < 90;
const isSteel = (red, _, blue) => red > 130 && blue > red && blue < red + 40;

/** How much of the part of the window in which an ending plays has a colour. */
async function shareOfEnding(page, hasColour) {
  await skipTime(page, 1000 * ENDING_SECONDS);
  await nextFrame(page);
  const clip = { x: 0, y: 0, width: 700, height: 720 };
  const { data } = PNG.sync.read(await page.screenshot({ clip }));
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    count += hasColour(data[at], data[at + 1], data[at + 2]);
  return count / (clip.width * clip.height);
}

test('a match is won by filling every order first, and a rematch draws lots', async ({ page }) => {
  await setUp(page, 2);
  await press(page, 'Start');
  await expect(heading(page, 'Who cooked most recently?')).toBeVisible();
  await press(page, 'You');

  // The ending must still be playing when the drawing starts.
  await withClockStopped(page, async () => {
    expect(await playToTheEnd(await Player.seated(page, 2))).toBe(3);
    await startDrawing(page);
  });
  await expect(heading(page, 'You win!')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('The last player with a star');
  await poll(() => shareOfEnding(page, isGold)).toBeGreaterThan(0.03);
  await expectToComeToRest(page);

  await stopDrawing(page);
  await press(page, 'Rematch');
  await expect(page.getByRole('status')).toHaveText(/picks? a deck/i);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('img', { name: '3 stars' })).toHaveCount(2);
});

test('a match is lost by serving wrong, and the bots’ rest of it is skipped', async ({ page }) => {
  await playFirstMatch(page);
  const player = await Player.seated(page, 3);

  for (const starsLeft of ['2 stars', '1 star', '0 stars']) {
    await pickIfAsked(page);
    const order = tilesOf(await player.readOrder());
    await player.fold(parseMove('E2+'));
    await player.serve();

    // Folded in half, the cloth shows its two western columns.
    const shown = order.filter((tile) => tile % 4 < 2).length;
    await passTimeUntilVisible(player.seat.filter({ hasText: 'Wrong' }));
    await expect(player.seat).toContainText(/Wrong\d+\.\d s.*for a wrong serve/);
    await expect(player.seat.getByRole('img', { name: /^Not ordered/ })).toHaveCount(8 - shown);
    await expect(player.seat.getByRole('list', { name: 'Missing' }).getByRole('img')).toHaveCount(
      order.length - shown,
    );
    await expect(player.seat.getByRole('img', { name: starsLeft })).toBeVisible();
    if (starsLeft !== '0 stars') await leaveCheck(page);
  }

  await expect(page.getByRole('status')).toHaveText('You are out');
  await press(page, 'Skip to the end');
  await expect(heading(page, /^(Basil|Olive) wins!$/)).toBeVisible();

  await press(page, 'Main menu');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, /First match/)).toHaveCount(0);
});

test('a solo game is lost by giving up, by the clock, and at the fold limit', async ({ page }) => {
  await setUp(page, 1);
  await choose(page, 'Fold limit', 'Par +');
  for (let step = 0; step < 2; step++) await press(page, 'Fewer folds');
  await press(page, 'Time limit');
  for (let step = 0; step < 4; step++) await press(page, 'Fewer seconds');
  await expect(page.getByRole('group', { name: 'seconds' })).toHaveText('15 s');
  await press(page, 'Start');
  const player = await Player.seated(page, 1);

  await pickIfAsked(page);
  await player.readOrder();
  await player.press('Give up');
  await expect(player.seat).toContainText(/Gave up.*for giving up/);
  await leaveCheck(page);

  await pickIfAsked(page);
  await player.readOrder();
  await expect(page.getByRole('timer')).toContainText('Time left');
  await passTimeUntilVisible(player.seat.filter({ hasText: 'Out of time' }));
  await leaveCheck(page);

  await pickIfAsked(page);
  await player.fillOrder();
  await player.button('Flatten').click();
  await (await Player.seated(page, 1)).fold(parseMove('E1+'));
  await expect(player.seat.getByRole('alert')).toHaveText('No folds left: serve or give up');
  await expect(player.seat).toContainText(/(\d)\/\1 folds/);
  await player.press('Give up');
  await startDrawing(page);
  expect(await leaveCheck(page)).toBe(false);
  await expect(heading(page, 'Out of stars')).toBeVisible();
  await poll(() => shareOfEnding(page, isSteel)).toBeGreaterThan(0.06);
  expect(await shareOfEnding(page, isGold)).toBeLessThan(0.01);

  await stopDrawing(page);
  await press(page, 'New game');
  await expect(heading(page, 'Round 1 of 42')).toBeVisible();
});

test('two people play a Family round with mixed cards, and the first earns more', async ({
  page,
}) => {
  await setUp(page, 2);
  await choose(page, 'Seat 2', 'Person');
  await choose(page, 'Cards', 'Mixed');
  await press(page, 'Family');
  for (let rounds = 8; rounds > 1; rounds--) await press(page, 'Fewer rounds');
  await press(page, 'Start');

  for (const seat of [1, 0]) {
    const player = await Player.seated(page, 2, { seat, name: `Player ${seat + 1}` });
    await player.fillOrder();
    await player.serve();
  }
  await expect(page.getByRole('region', { name: 'Player 2' })).toContainText('+2');
  await expect(page.getByRole('region', { name: 'Player 1' })).toContainText('+1');
  await leaveCheck(page);
  await expect(heading(page, 'Player 2 wins!')).toBeVisible();
});
