import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parseMove } from '../../engine/cloth/notation.ts';
import { button, heading, press } from '../../scripts/driver/menus.ts';
import { poll } from '../../scripts/driver/page.ts';
import { pickDeck, playersAt } from '../../scripts/driver/party.ts';
import { Player } from '../../scripts/driver/player.ts';
import { XMouse } from '../../scripts/driver/pointers.ts';
import { pageAfterCrash, pidsOf, preparePage, test } from '../support/desktop.ts';
import { dishesOn } from '../support/dishReader.ts';
import { startDrawing } from '../support/drawing.ts';
import { leaveMatch, pickIfAsked } from '../support/matches.ts';
import { startFromLobby } from '../support/multiplayer.ts';

test.skip(
  process.platform !== 'linux',
  'The processes are stopped by signals, and mice made by X.',
);

const OFFER = 'Carry on with your match?';

const hasPicture = (app) =>
  app.evaluate(({ BrowserWindow }) =>
    Promise.race([
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        `document.querySelector('canvas')?.getContext('webgl2').isContextLost() === false`,
      ),
      new Promise((resolve) => setTimeout(resolve, 1000)),
    ]),
  );

async function expectToReadMice(page) {
  await page.waitForFunction(() => document.pointerLockElement !== null);
  await expect(page.locator('[data-cursor]')).toHaveCount(2);
}

test('play goes on after each process is killed or hung, and after the screens break', async ({
  launch,
  dishReader,
}, testInfo) => {
  let { app, page } = await launch();
  const log = () => readFileSync(testInfo.outputPath('data', 'logs', 'main.log'), 'utf8');
  const signal = async (name, how) => process.kill((await pidsOf(app, name))[0], how);
  const carryOnAndFold = async (choice) => {
    await press(page, choice);
    const player = await Player.seated(page, 1);
    await pickIfAsked(page);
    await player.readOrder();
    await player.fold(parseMove('E1+'));
    return player;
  };
  const expectToSee = ({ frame, pose }) =>
    poll(() => dishReader.read(page, frame)).toEqual(dishesOn(pose.cloth));

  await press(page, 'On your own');
  const player = await carryOnAndFold(/^Solo/);
  // Chromium itself would give up at the third.
  for (let kills = 0; kills < 3; kills++) {
    if (kills === 2) await startDrawing(page);
    await signal('GPU', 'SIGKILL');
    await expect(heading(page, 'Paused')).toBeVisible();
    await expect(page.getByText('dropped the picture')).toHaveCount(0);
    await press(page, 'Resume');
  }
  await expectToSee(player);

  await signal('Network Service', 'SIGKILL');
  await app.evaluate(() => setTimeout(() => JSON.parse('')) && null);
  // React fails as it moves the board for the new size of the window.
  await page
    .locator('section[data-shape]')
    .first()
    .evaluate((board) => {
      Object.defineProperty(board, 'style', { get: () => JSON.parse('') });
    });
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setFullScreen(true));
  await expect(heading(page, OFFER)).toBeVisible();
  expect(log()).toMatch(/\[error\] Uncaught in the main process: SyntaxError/);
  expect(log()).toMatch(/\[error\] Uncaught in the page: SyntaxError/);

  page = await pageAfterCrash(app, () => signal('Tab', 'SIGKILL'));
  await preparePage(page);
  await startDrawing(page);
  await expectToSee(await carryOnAndFold('Carry on'));

  await page.keyboard.press('Escape');
  await leaveMatch(page);
  const saved = () =>
    readdirSync(testInfo.outputPath('data')).filter((name) => /^match/.test(name));
  await poll(saved).toEqual([]);
  expect(log()).toMatch(/The page broke down.*The page’s process ended \(killed\)/s);

  // Last, and seen from the main process, as a page that is waiting for it is ended with it.
  await signal('GPU', 'SIGSTOP');
  await poll(log).toMatch(/(GPU process|page) hung/);
  await poll(() => log().match(/GPU process ended/g)).toHaveLength(4);
  await poll(() => hasPicture(app)).toBe(true);
});

test('two mice outlast a hung reader, and take their seats again after a hung page', {
  tag: '@full',
}, async ({ launch }) => {
  let { app, page } = await launch();
  await press(page, 'Full screen');
  await poll(() => page.evaluate(() => innerWidth === screen.width)).toBe(true);
  await press(page, 'Play together');
  const mice = [await XMouse.plugIn(page, 'one'), await XMouse.plugIn(page, 'two')];
  try {
    await expectToReadMice(page);
    for (const [seat, mouse] of mice.entries()) {
      await mouse.clickWhereItIs();
      mouse.number = seat + 1;
      await expect(mouse.cursor).toBeAttached();
    }

    const [reader] = await pidsOf(app, 'Mouse reader');
    await page.evaluate(() => {
      window.starts = 0;
      desktop.listenToMice(([{ type }]) => type === 'ready' && window.starts++);
    });
    process.kill(reader, 'SIGSTOP');
    await page.waitForFunction(() => window.starts === 2);

    let players = await playersAt(page, mice);
    await startFromLobby(page, players);
    await players[0].fillOrder();
    await players[0].serve();
    await mice[0].click(button(page, 'Next round'));
    await pickDeck(page, players);
    await players[0].readOrder();

    page = await pageAfterCrash(app, () =>
      page.evaluate(() => {
        setTimeout(() => {
          for (;;);
        });
      }),
    );
    await preparePage(page);
    await expect(page.getByRole('dialog')).toContainText('Round 2 starts afresh');
    await press(page, 'Carry on');
    await expectToReadMice(page);
    const swapped = mice.toReversed().map(({ device }, seat) => new XMouse(page, device, seat + 1));
    for (const mouse of swapped) {
      await expect(heading(page, `Player ${mouse.number}, click your mouse`)).toBeVisible();
      await mouse.clickWhereItIs();
    }
    players = await playersAt(page, swapped);
    await pickDeck(page, players);
    await players[1].fillOrder();
    await players[1].serve();
    await expect(players[1].seat).toContainText('Right!');
  } finally {
    for (const mouse of mice) await mouse.device.unplug();
  }
});
