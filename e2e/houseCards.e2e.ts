import { expect } from '@playwright/test';
import { FLAT } from '../engine/cloth/cloth.ts';
import { tilesOf } from '../engine/cloth/tiles.ts';
import { HOUSE_MENU, houseDecks } from '../engine/puzzle/decks.ts';
import { oneButtonWays } from '../engine/puzzle/oneButton.ts';
import { FLAT_POSE } from '../renderer/table/motion/transition.ts';
import { heading, press } from '../scripts/driver/menus.ts';
import { poll } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { IS_FULL_RUN } from '../scripts/lib/fullTests.ts';
import { dishesOn } from './support/dishReader.ts';
import { leaveCheck, pickIfAsked, setUp } from './support/matches.ts';
import { test } from './support/titleCloth.ts';

const { basic, advanced } = houseDecks();
const ORDERS = [...basic, ...advanced].map(({ order }) => order);

async function expectPixelsToShow(order, { page, frame, pose }, dishReader) {
  const expected = dishesOn(pose.cloth);
  const ordered = tilesOf(order).map((tile) => HOUSE_MENU[tile]);
  expect(expected.map((label) => label.split(' ')[0]).sort()).toEqual(ordered.sort());
  await poll(() => dishReader.read(page, frame)).toEqual(expected);
}

test('house cards are folded, and the pixels show each order', async ({
  page,
  player,
  dishReader,
}) => {
  expect(ORDERS).toHaveLength(42);
  for (const order of ORDERS.filter((_, index) => IS_FULL_RUN || index % 6 === 5)) {
    for (const move of oneButtonWays(FLAT, order)[0]) await player.fold(move);
    await expectPixelsToShow(order, player, dishReader);
    await page.keyboard.press('w');
    player.pose = FLAT_POSE;
  }
});

test('a solo game deals all 42, and is won by what the pixels show', { tag: '@full' }, async ({
  page,
  dishReader,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await setUp(page, 1);
  await press(page, 'Start');
  const player = await Player.seated(page, 1);

  const served = [];
  do {
    await pickIfAsked(page);
    const order = await player.fillOrder();
    await expectPixelsToShow(order, player, dishReader);
    await player.serve();
    await expect(player.seat).toContainText('Right!');
    served.push(order);
  } while (await leaveCheck(page));

  expect(served.sort()).toEqual(ORDERS.toSorted());
  await expect(heading(page, 'You win!')).toBeVisible();
});
