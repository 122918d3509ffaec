import { expect } from '@playwright/test';
import { parseMove } from '../../engine/cloth/notation.ts';
import { layOutTable } from '../../renderer/table/layout/table.ts';
import { button, heading, press } from '../../scripts/driver/menus.ts';
import { poll, skipTime, windowSize } from '../../scripts/driver/page.ts';
import { all, playersAt, takeSeat } from '../../scripts/driver/party.ts';
import { Player } from '../../scripts/driver/player.ts';
import { XMouse } from '../../scripts/driver/pointers.ts';
import { Keyboard } from '../support/buttons.ts';
import { withClockStopped } from '../support/clock.ts';
import { test as base } from '../support/desktop.ts';
import { startDrawing, stopDrawing } from '../support/drawing.ts';
import { Finger } from '../support/fingers.ts';
import {
  foldOwnMoves,
  keepOneStar,
  playRoundOrMatch,
  ROUND_OR_MATCH,
  startFromLobby,
} from '../support/multiplayer.ts';
import { XDesktop } from '../support/xDesktop.ts';

base.skip(process.platform !== 'linux', 'Extra pointers can be made only on X11');

const holdsPointer = (page) => page.evaluate(() => document.pointerLockElement !== null);

/** The lobby, full screen so that no X pointer can stray off the window. */
const test = base.extend({
  isDrawn: [false, { option: true }],
  lobby: async ({ launch, isDrawn }, use) => {
    const { app, page, errors } = await launch();
    await press(page, 'Full screen');
    await poll(() => page.evaluate(() => innerWidth === screen.width)).toBe(true);
    if (isDrawn) await startDrawing(page);
    await press(page, 'Play together');
    await poll(() => holdsPointer(page)).toBe(true);

    const mice = [];
    const plugIn = async () => {
      const cursors = await page.locator('[data-cursor]').count();
      mice.push(await XMouse.plugIn(page, `mouse${mice.length}`));
      await expect(page.locator('[data-cursor]')).toHaveCount(cursors + 1);
      return mice.at(-1);
    };
    const sitDown = async (count) => {
      for (let number = 1; number <= count; number++) await takeSeat(page, await plugIn(), number);
      return [...mice];
    };
    await use({ app, page, plugIn, sitDown });
    for (const mouse of mice) await mouse.device.unplug();
    expect(errors).toEqual([]);
  },
});

test.extend({ isDrawn: true })(
  `five X pointers play ${ROUND_OR_MATCH} at once, and one is unplugged in mid-drag`,
  async ({ lobby, dishReader }) => {
    const { page } = lobby;
    const players = await playersAt(page, await lobby.sitDown(5));
    await all(players, keepOneStar);
    await startFromLobby(page, players);
    await all(players, (player) => player.readOrder());
    await foldOwnMoves(players, dishReader);

    const third = players[2];
    const folded = await dishReader.read(page, third.frame);
    await third.beginFold(parseMove('S1+'));
    await third.pointer.device.unplug();
    await expect(heading(page, 'Player 3’s mouse is unplugged')).toBeVisible();
    third.pointer = await lobby.plugIn();
    await third.pointer.clickWhereItIs();
    third.pointer.number = 3;
    await third.pointer.moveTo(third.frame.rect);
    await poll(() => dishReader.read(page, third.frame)).toEqual(folded);
    await stopDrawing(page);

    for (const [seat, folds] of [1, 2, 1, 2, 2].entries())
      await expect(players[seat].seat).toContainText(`${folds} fold`);
    await all(players, (player) => player.press('Flatten'));
    await playRoundOrMatch(page, players);
  },
);

test('a cursor keeps to its seat, its menu is its own, and Esc frees the system’s pointer', async ({
  lobby,
}) => {
  const { page } = lobby;
  const mice = await lobby.sitDown(2);
  const inLobby = (await playersAt(page, [...mice, null, null, null])).slice(0, 2);
  await inLobby[0].pointer.click(inLobby[1].button('Leave'));
  await startFromLobby(page, inLobby);
  const [first, second] = await playersAt(page, mice);
  await first.readOrder();

  const { bounds } = layOutTable(await windowSize(page), 2).seats[0];
  await mice[0].moveBy(5000, -5000);
  await poll(() => mice[0].position()).toMatchObject({
    x: expect.closeTo(bounds.x + bounds.width - 1, 0),
    y: expect.closeTo(bounds.y, 0),
  });

  // The table's pause button is out of reach. A click of the wheel only points the cursor out.
  await withClockStopped(page, async () => {
    await mice[0].down('middle');
    await mice[0].up('middle');
    await mice[1].down('middle');
    // The game has heard of the buttons when it has heard of a later move.
    await mice[1].moveTo(second.pixelOf({ x: 0, y: 0 }));
    await skipTime(page, 500);
    await expect(heading(page, 'Paused')).toBeHidden();
    await skipTime(page, 200);
  });
  await mice[1].up('middle');
  await expect(page.getByRole('note')).toHaveText('Player 2 has the menu');
  await mice[0].click(button(page, 'Leave the match'));
  await mice[1].click(button(page, 'Resume'));
  await first.readOrder();

  await page.keyboard.press('Escape');
  await expect(heading(page, 'Paused')).toBeVisible();
  expect(await holdsPointer(page)).toBe(false);
  await expect(page.locator('[data-cursor]:not([hidden])')).toHaveCount(0);
  await press(page, 'Resume');
  await first.fillOrder();
  await first.serve();
  await expect(first.seat).toContainText('Right!');
});

test('after a real Esc, Resume at once or a second Esc goes on with the match', async ({
  lobby,
}) => {
  const { app, page } = lobby;
  const players = await playersAt(page, await lobby.sitDown(2));
  await startFromLobby(page, players);
  await players[0].readOrder();
  const desktop = await XDesktop.around(app);
  for (const resume of [() => press(page, 'Resume'), () => desktop.press('Escape')]) {
    await desktop.press('Escape');
    await expect(heading(page, 'Paused')).toBeVisible();
    await resume();
    await expect(heading(page, 'Paused')).toBeHidden();
    expect(await holdsPointer(page)).toBe(true);
  }
  desktop.close();
});

test('a pointer that the reader does not hear sits down beside a mouse that it does', async ({
  lobby,
}) => {
  const { page } = lobby;
  await lobby.sitDown(1);
  await skipTime(page, 1000);
  // Playwright's mouse reaches the page without passing through the X server.
  await page.mouse.down();
  await page.mouse.up();
  await expect(
    page.getByRole('region', { name: 'Player 2' }).getByLabel('Shared mouse'),
  ).toBeVisible();
  await expect(page.locator('[data-cursor="2"]:not([hidden])')).toBeAttached();
});

test('a mouse, a finger and the keyboard share a table, and losing the focus frees the pointer', async ({
  lobby,
}) => {
  const { app, page } = lobby;
  const [mouse] = await lobby.sitDown(1);
  const [finger] = await Finger.five(page);
  const keyboard = new Keyboard(page);
  await finger.click(button(page, 'Sit here').first());
  await keyboard.click(button(page, 'Sit here').first());
  await keyboard.click(
    page.getByRole('region', { name: 'Player 3' }).getByRole('button', { name: 'Ready' }),
  );
  await startFromLobby(
    page,
    (await playersAt(page, [mouse, finger, null, null, null])).slice(0, 2),
  );

  const [first, second, third] = await playersAt(page, [mouse, finger, finger]);
  const order = await third.readOrder();
  await third.fold(parseMove('E1+'));
  await Promise.all([first.fillOrder(), second.fillOrder()]);
  await expect(third.seat).toContainText('0 folds');
  await keyboard.fill(order);
  await Promise.all([keyboard.tap('serve'), second.serve()]);
  for (const { seat } of [second, third]) await expect(seat).toContainText('Right!');

  await app.evaluate(({ BrowserWindow }) => new BrowserWindow().focus());
  await expect(heading(page, 'Paused')).toBeVisible();
  expect(await holdsPointer(page)).toBe(false);
});

test('speed and left-handed buttons are each mouse’s own, and Test mice shows what they do', async ({
  lobby,
}) => {
  const { page } = lobby;
  const [mouse, other] = await lobby.sitDown(2);
  const player = await Player.seated(page, 5, { name: 'Player 1', pointer: mouse });
  await player.press('Options');
  await mouse.moveTo(player.pixelOf({ x: 0, y: 0 }));
  for (let notch = 0; notch < 4; notch++) await mouse.wheel(1);
  await expect(player.seat.getByRole('group', { name: 'speed' })).toHaveText('×0.25');
  mouse.speed = 0.25;

  await player.press('Left-handed');
  await expect(player.button('Left-handed')).toHaveAttribute('aria-pressed', 'true');
  await mouse.click(player.button('Done'), 'right');
  await expect(player.button('Options')).toBeVisible();

  await other.click(button(page, 'Test mice'));
  const row = page.getByRole('row', { name: /mouse0/ }).getByRole('cell');
  await expect(row).toHaveText(['', '0', '0', '0', '0']);
  await mouse.moveBy(120, -45);
  await mouse.clickWhereItIs();
  await expect(row).toHaveText(['', '1', '120', '-45', '0']);
});

test('a bot takes an empty seat, a latecomer takes the bot’s, and the match outlives the reader', async ({
  lobby,
}) => {
  const { app, page } = lobby;
  const mice = await lobby.sitDown(2);
  await startFromLobby(page, (await playersAt(page, [...mice, null, null, null])).slice(0, 2));
  const [first, second] = await playersAt(page, mice);
  await first.readOrder();
  await mice[1].device.unplug();
  await mice[0].click(button(page, /^Let a bot play/));
  await first.fillOrder();
  await first.serve();

  const latecomer = await lobby.plugIn();
  await expect(button(page, 'Take this seat')).toBeVisible();
  await latecomer.moveBy(1, 1);
  await latecomer.click(button(page, 'Take this seat'));
  latecomer.number = 2;
  await expect(second.seat).toBeVisible();

  // Each reader is killed as soon as it is there, until the game gives up on them.
  const killReader = () =>
    app.evaluate(({ app }) => {
      for (const { pid, name } of app.getAppMetrics())
        if (/mouse|mice/i.test(name ?? '')) process.kill(pid, 'SIGKILL');
    });
  await poll(() => killReader().then(() => holdsPointer(page))).toBe(false);
  await expect(page.getByRole('dialog')).toContainText('they all move one pointer now');
  await press(page, 'Resume');
  await press(page, 'Next round');
  await press(page, /^Basic/);
  const sharing = await Player.seated(page, 2, { seat: 1, name: 'Player 2' });
  await sharing.fillOrder();
  await sharing.serve();
  await expect(sharing.seat).toContainText('Right!');
});
