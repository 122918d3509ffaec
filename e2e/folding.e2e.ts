import { parseMove } from '../engine/cloth/notation.ts';
import { press } from '../scripts/driver/menus.ts';
import { skipTime } from '../scripts/driver/page.ts';
import { withClockStopped } from './support/clock.ts';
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

test('a sweep from edge to edge folds the cloth in half, even in no time at all', async ({
  page,
  player,
  expectToSee,
}) => {
  await withClockStopped(page, () => player.drag(CORNER, { x: 3, y: 0 }));
  await expectToSee('E2+');
});

test('a sweep that comes back to the neighbour folds one strip, however long it stayed', async ({
  page,
  player,
  expectToSee,
}) => {
  await player.pull(CORNER, { x: 3, y: 0 });
  await skipTime(page, 2000);
  await player.pointer.moveTo(player.pixelOf(CORNER, EAST));
  await page.mouse.up();
  await expectToSee('E1+');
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
