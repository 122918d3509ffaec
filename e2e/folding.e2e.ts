import { expect } from '@playwright/test';
import { parseCloth, parseMove } from '../engine/cloth/notation.ts';
import { layOutPracticeMat } from '../renderer/layout/table.ts';
import { test as base } from './support/browser.ts';
import { dishesOn } from './support/dishReader.ts';
import { press } from './support/menus.ts';
import { Player } from './support/player.ts';
import { windowSize } from './support/pointers.ts';

// All on the title screen's cloth, and all judged by the pixels.
const test = base.extend({
  player: async ({ page }, use) => use(new Player(page, layOutPracticeMat(await windowSize(page)))),
  expectToSee: async ({ page, player, dishReader }, use) =>
    use((moves) =>
      expect.poll(() => dishReader.read(page, player.frame)).toEqual(dishesOn(parseCloth(moves))),
    ),
});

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
  await expect.poll(() => dishReader.read(page, player.frame)).not.toContain('pretzel');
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

test('the table comes back after a lost WebGL context', async ({ page, player, expectToSee }) => {
  await player.fold(parseMove('E1+'));
  await expectToSee('E1+');
  await page.locator('canvas').evaluate(async (canvas) => {
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const next = (type) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([next('webglcontextlost'), context.loseContext()]);
    await Promise.all([next('webglcontextrestored'), context.restoreContext()]);
  });
  await expectToSee('E1+');
});

test('frames are drawn only while something moves', async ({ page, player, expectToSee }) => {
  await page.evaluate(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    window.framesDrawn = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.framesDrawn++;
      clear.call(this, mask);
    };
  });
  const drawnInThirtyFrames = () =>
    page.evaluate(async () => {
      const before = window.framesDrawn;
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      return window.framesDrawn - before;
    });

  await player.fold(parseMove('E1+'));
  await expectToSee('E1+');
  expect(await page.evaluate(() => window.framesDrawn)).toBeGreaterThan(0);
  await expect.poll(drawnInThirtyFrames).toBe(0);
});
