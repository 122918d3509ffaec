import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { parseMove, parseMoves } from '../engine/cloth/notation.ts';
import { DEFAULT_PREFERENCES } from '../engine/formats/preferences.ts';
import { FLAT_POSE } from '../renderer/table/motion/transition.ts';
import { heading, press } from '../scripts/driver/menus.ts';
import { poll, WINDOW } from '../scripts/driver/page.ts';
import { Player } from '../scripts/driver/player.ts';
import { IS_FULL_RUN } from '../scripts/lib/fullTests.ts';
import { testFromBlankPage, test as undrawn } from './support/browser.ts';
import { dishesOn } from './support/dishReader.ts';
import { countDraws, expectToComeToRest, startDrawing } from './support/drawing.ts';
import { choose, leaveMatch, pickIfAsked, startSolo } from './support/matches.ts';
import { playerAtTitle, test, titleClothFixtures } from './support/titleCloth.ts';

/** The mat and the table around it, clear of all words and buttons. */
const AROUND_MAT = { x: 560, y: 0, width: 560, height: 610 };

const withOpening = testFromBlankPage.extend(titleClothFixtures);

withOpening(
  'the opening plays to its end, and then only a cursor on the cloth causes frames',
  async ({ page, player, expectToSee, open }) => {
    await open({ skipsOpening: false });
    await expectToSee('');
    await expect(page.getByText('Try it')).toHaveCSS('opacity', '1');
    await expectToComeToRest(page);
    const still = await page.screenshot();

    const draws = await countDraws(page);
    await player.pointer.moveTo(player.pixelOf({ x: 1, y: 1 }));
    await poll(draws).toBeGreaterThan(0);
    await expectToComeToRest(page);
    expect((await page.screenshot()).equals(still)).toBe(true);
  },
);

withOpening(
  'a fold does not wait for the opening, and cuts it short',
  async ({ open, page, player, expectToSee }) => {
    // With the clock stopped, the opening cannot have ended by itself.
    await page.addInitScript(() => {
      window.now = 0;
      performance.now = () => window.now;
    });
    await open({ skipsOpening: false });
    await player.fold(parseMove('E1+'));
    await page.evaluate(() => {
      window.now = 1000;
    });
    await expectToSee('E1+');
  },
);

for (const quality of IS_FULL_RUN ? ['Low', 'Medium', 'High'] : ['Low', 'High']) {
  test(`at quality ${quality} the top dish shows, down to 16 layers, and folds leave only creases`, async ({
    page,
    player,
    expectToSee,
  }) => {
    await press(page, 'Settings');
    await choose(page, 'Picture', quality);
    await press(page, 'Done');
    await expect(page.locator('canvas')).toHaveAttribute('data-quality', quality.toLowerCase());

    await expectToSee('');
    await expectToComeToRest(page);
    const flat = await page.screenshot({ clip: AROUND_MAT });

    await page.keyboard.press('e');
    await page.keyboard.press('e');
    for (const move of parseMoves('E1+ S1- W2+')) await player.fold(move);
    await expectToSee('E1+ S1- W2+');
    for (const move of parseMoves('N2+ E1+ S1-')) await player.fold(move);
    await expectToSee('E1+ S1- W2+ N2+ E1+ S1-');

    await page.keyboard.press('w');
    await expectToComeToRest(page);
    const creased = await page.screenshot({ clip: AROUND_MAT });
    expect(creased.equals(flat)).toBe(false);

    // A window of another size is drawn anew, all of it.
    for (const width of [WINDOW.width + 1, WINDOW.width]) {
      await page.setViewportSize({ ...WINDOW, width });
      await expect(page.locator('canvas')).toHaveCSS('width', `${width}px`);
    }
    await expectToComeToRest(page);
    expect((await page.screenshot({ clip: AROUND_MAT })).equals(creased)).toBe(true);
  });
}

undrawn('left to itself, the quality follows the time that frames take', async ({ page }) => {
  const player = playerAtTitle(page);
  // The page's clock goes on by a chosen time at each frame, however long that really took.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => now;
    const tick = () => {
      now += window.frameMs;
      requestAnimationFrame(tick);
    };
    window.frameMs = 8;
    tick();
  });
  const qualityAfterFolding = async () => {
    await player.fold(parseMove('E1+'));
    await page.keyboard.press('w');
    player.pose = FLAT_POSE;
    return page.locator('canvas').getAttribute('data-quality');
  };
  await poll(qualityAfterFolding).toBe('high');
  await page.evaluate(() => {
    window.frameMs = 120;
  });
  await poll(qualityAfterFolding).toBe('low');
});

testFromBlankPage('a second match compiles no shader', async ({ page, open }) => {
  await page.addInitScript(() => {
    const { linkProgram } = WebGL2RenderingContext.prototype;
    window.links = 0;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      window.links++;
      linkProgram.call(this, program);
    };
  });
  const linksAfterVisit = async () => {
    await press(page, 'Set up a match');
    await expectToComeToRest(page);
    await press(page, 'Start');
    await expectToComeToRest(page);
    await page.keyboard.press('Escape');
    await leaveMatch(page);
    await press(page, 'Back');
    await expectToComeToRest(page);
    return page.evaluate(() => window.links);
  };
  await open({ settings: { ...DEFAULT_PREFERENCES, quality: 'low' } });
  const first = await linksAfterVisit();
  expect(first).toBeGreaterThan(0);
  expect(await linksAfterVisit()).toBe(first);
});

undrawn(
  'a lost WebGL context pauses the match, and comes back with it intact',
  async ({ page, dishReader }) => {
    await startDrawing(page);
    await startSolo(page);
    const player = await Player.seated(page, 1);
    await pickIfAsked(page);
    await player.fillOrder();
    const context = await page
      .locator('canvas')
      .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));

    await context.evaluate((losable) => losable.loseContext());
    await expect(heading(page, 'Paused')).toBeVisible();
    await expect(page.getByRole('alert')).toContainText('dropped the picture');
    await context.evaluate((losable) => losable.restoreContext());
    await expect(page.getByText('dropped the picture')).toHaveCount(0);

    await press(page, 'Resume');
    await poll(() => dishReader.read(page, player.frame)).toEqual(dishesOn(player.pose.cloth));
    await poll(() => isTableDrawn(page)).toBe(true);
    await player.serve();
    await expect(player.seat).toContainText('Right!');
  },
);

/** The window's corner is wood, and not the black of an empty picture. */
async function isTableDrawn(page) {
  const corner = await page.screenshot({ clip: { x: 2, y: 716, width: 1, height: 1 } });
  const [red, , blue] = PNG.sync.read(corner).data;
  return red > blue + 30;
}
