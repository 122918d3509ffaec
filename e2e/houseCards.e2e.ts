import { expect } from '@playwright/test';
import { tilesOf } from '../engine/cloth/tiles.ts';
import { HOUSE_MENU, houseDecks } from '../engine/puzzle/decks.ts';
import { heading, leaveCheck, pickIfAsked, press, setUp } from '../scripts/driver/menus.ts';
import { Player } from '../scripts/driver/player.ts';
import { test } from './support/browser.ts';
import { dishesOn } from './support/dishReader.ts';

test('a solo game is won, and for each of the 42 house cards the pixels show the order', async ({
  page,
  dishReader,
}) => {
  test.slow();
  await setUp(page, 1);
  await press(page, 'Start');
  const player = await Player.seated(page, 1);

  const served = [];
  do {
    await pickIfAsked(page);
    const order = await player.fillOrder();
    const expected = dishesOn(player.pose.cloth);
    const ordered = tilesOf(order).map((tile) => HOUSE_MENU[tile]);
    expect(expected.map((label) => label.split(' ')[0]).sort()).toEqual(ordered.sort());
    await expect.poll(() => dishReader.read(page, player.frame)).toEqual(expected);

    await player.serve();
    await expect(player.seat).toContainText('Right!');
    served.push(order);
  } while (await leaveCheck(page));

  const { basic, advanced } = houseDecks();
  expect(served.sort()).toEqual([...basic, ...advanced].map(({ order }) => order).sort());
  await expect(heading(page, 'You win!')).toBeVisible();
});
