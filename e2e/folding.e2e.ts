import { parseMove } from '../engine/cloth/notation.ts';
import { press } from '../scripts/driver/menus.ts';
import { poll } from '../scripts/driver/page.ts';
import { test } from './support/titleCloth.ts';

const CORNER = { x: 0, y: 0 };
const EAST = { x: 1, y: 0 };
const WEST = { x: -1, y: 0 };

test('the right button folds under and opens the bottom flap', async ({ player, expectToSee }) => {
  await expectToSee('');
  await player.drag(CORNER, EAST, 'right');
  player.remember(parseMove('E1-'));
  await expectToSee('E1-');
  await player.drag(CORNER, WEST, 'right');
  await expectToSee('');
});

test('Undo takes one fold back, and Flatten all', async ({ page, player, expectToSee }) => {
  for (const move of ['E1+', 'S2+', 'W2-', 'N1+']) await player.fold(parseMove(move));
  await expectToSee('E1+ S2+ W2- N1+');
  await press(page, 'Undo');
  await expectToSee('E1+ S2+ W2-');
  await press(page, 'Flatten');
  await expectToSee('');
});

test('the wheel leaves a layer behind', async ({ page, player, expectToSee }) => {
  await player.fold(parseMove('E2+'));
  await player.pull({ x: 1, y: 1 }, WEST);
  await page.mouse.wheel(0, 120);
  await page.mouse.up();
  await expectToSee('E2+ W1+a1');
});

test('an edge tile that is carried far and kept there folds the cloth in half', async ({
  page,
  player,
  dishReader,
  expectToSee,
}) => {
  await expectToSee('');
  await player.pull(CORNER, { x: 3, y: 0 });
  // The pretzel lies in the last column, which only the half fold covers.
  await poll(async () => {
    const dishes = await dishReader.read(page, player.frame);
    return { seesDishes: dishes.length > 0, seesPretzel: dishes.includes('pretzel') };
  }).toEqual({ seesDishes: true, seesPretzel: false });
  await page.mouse.up();
  await expectToSee('E2+');
});

test('Esc drops the flap', async ({ page, player, expectToSee }) => {
  await player.pull(CORNER, EAST);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await player.fold(parseMove('S1+'));
  await expectToSee('S1+');
});

test('keys fold without a cursor', async ({ page, expectToSee }) => {
  for (const keys of ['a+ArrowRight', 's+ArrowUp', 'e', 'q']) await page.keyboard.press(keys);
  await expectToSee('E1+ N3-');
  for (const keys of ['w', 'd+ArrowDown']) await page.keyboard.press(keys);
  await expectToSee('S2+');
});

test('letting go of the first button folds, though another is down', async ({
  page,
  player,
  expectToSee,
}) => {
  await player.pull(CORNER, EAST);
  await page.mouse.down({ button: 'right' });
  await page.mouse.up();
  await expectToSee('E1+');
});
