import { copyFileSync, mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { expect } from '@playwright/test';
import { parseMove } from '../../engine/cloth/notation.ts';
import { DEFAULT_PREFERENCES } from '../../engine/formats/preferences.ts';
import { STANDARD } from '../../engine/match/settings.ts';
import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import { writeSettings } from '../../scripts/driver/dataFolder.ts';
import { button, heading, openLobby, press } from '../../scripts/driver/menus.ts';
import { fixSeed, passTimeUntilVisible, poll, skipTime } from '../../scripts/driver/page.ts';
import { all, takeSeat } from '../../scripts/driver/party.ts';
import { PHONE_ON_ITS_SIDE } from '../../scripts/driver/phones.ts';
import { Player } from '../../scripts/driver/player.ts';
import { XMouse } from '../../scripts/driver/pointers.ts';
import { ROOT } from '../../scripts/lib/paths.ts';
import { pidsOf } from '../support/desktop.ts';
import { limitDrawing, suspendAudio } from '../support/drawing.ts';
import { Finger } from '../support/fingers.ts';
import { call, test as kioskTest } from '../support/kiosk.ts';
import { ON_LOOPBACK, scan, throughSignal, withPhones } from '../support/phones.ts';

const SERVER = 'Phone server';
const CUT_OFF_MS = 10_000;

const test = withPhones(kioskTest).extend({
  launchArguments: ({ launchArguments }, use) => use([...launchArguments, ON_LOOPBACK]),
});

const answers = (url) =>
  fetch(url).then(
    ({ ok }) => ok,
    () => false,
  );

test('two phones, two X mice and a bot play a match through a reload, a lost signal and a killed server', {
  tag: '@full',
}, async ({ launch, phones, dataFolder }) => {
  test.skip(process.platform !== 'linux', 'Extra pointers can be made only on X11');
  writeSettings(dataFolder, {
    setup: {
      ...DEFAULT_PREFERENCES.setup,
      variants: { ...STANDARD, familyRounds: 3, lastCall: false },
    },
  });
  // Time is left alone, since three clocks are kept in step here.
  const { app, page, errors } = await launch({ isReal: true });
  await Promise.all([limitDrawing(page, false), suspendAudio(page), fixSeed(page)]);
  await press(page, 'Full screen');
  await poll(() => page.evaluate(() => innerWidth === screen.width)).toBe(true);
  await openLobby(page);
  const mice = [];
  for (const number of [1, 2]) {
    const cursors = await page.locator('[data-cursor]').count();
    mice.push(await XMouse.plugIn(page, `mouse${number}`));
    await expect(page.locator('[data-cursor]')).toHaveCount(cursors + 1);
    await takeSeat(page, mice.at(-1), number);
  }
  const click = (name) => mice[0].click(button(page, name));

  expect(await pidsOf(app, SERVER)).toEqual([]);
  await click('Add phones');
  const url = await scan(page);
  const signal = { isCut: false };
  const anna = await phones.join(url, 'Anna');
  await expect(anna.button('Ready')).toBeVisible();
  const ben = await phones.join(url, 'Ben', {
    viewport: PHONE_ON_ITS_SIDE,
    prepare: (phone) => throughSignal(phone, signal),
  });
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['Anna', 'Ben']);
  for (const name of ['Done', 'Add a bot', /^Family/]) await click(name);

  const atTable = await all(['Player 1', 'Player 2', 'Anna', 'Ben'], (name, seat) =>
    Player.seated(page, 5, { seat, name, pointer: mice[seat] }),
  );
  const players = [...atTable.slice(0, 2), anna, ben];
  const expectSameCloths = async () => {
    for (const seat of [2, 3]) {
      const dishes = await players[seat].dishesInSight();
      expect(dishes).toHaveLength(players[seat].pose.cloth.stacks.flat().length);
      await poll(() => atTable[seat].dishesInSight()).toEqual(dishes);
    }
  };
  const finishRound = async () => {
    await expectSameCloths();
    await all(players, (player) => player.serve());
    for (const { seat } of [...atTable, anna, ben]) await expect(seat).toContainText('Right!');
    await expectSameCloths();
    await anna.pointer.click(button(anna.page, /^(Next round|See the result)$/));
  };
  await all(players, (player) => player.press('Ready'));

  await test.step('Anna reloads with a flap in her hand', async () => {
    await anna.readOrder();
    await anna.fold(parseMove('E1+'));
    await anna.beginFold(parseMove('S1+'));
    await expect(atTable[2].seat).toContainText('1 fold');
    await anna.page.reload();
    await anna.pointer.up();
    await expect(anna.seat).toContainText('1 fold');
    await expectSameCloths();
    await anna.press('Flatten');
    await all(players, (player) => player.fillOrder());
    await finishRound();
  });

  await test.step('Ben folds without a signal, and the others play on', async () => {
    await ben.readOrder();
    signal.isCut = true;
    const backAt = Date.now() + CUT_OFF_MS;
    await all(players, (player) => player.fillOrder());
    await expect(atTable[3].seat).toContainText(/0 folds.*No signal/);
    await expect(ben.page.getByRole('alert')).toHaveText('Looking for the table…');
    await poll(() => Date.now()).toBeGreaterThan(backAt);
    signal.isCut = false;
    await finishRound();
  });

  await test.step('the server is killed', async () => {
    await anna.readOrder();
    const [pid] = await pidsOf(app, SERVER);
    process.kill(pid, 'SIGKILL');
    await all(players, (player) => player.fillOrder());
    await finishRound();
    expect(await pidsOf(app, SERVER)).toEqual([expect.not.closeTo(pid)]);
  });

  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(/wins?!/);
  await expect(heading(ben.page, /wins?!/)).toBeVisible();
  await click('Main menu');
  await expect(anna.page.getByRole('alert')).toContainText('The table has closed');
  await poll(() => pidsOf(app, SERVER)).toEqual([]);
  expect(await answers(url)).toBe(false);
  for (const mouse of mice) await mouse.device.unplug();
  expect(errors).toEqual([]);
});

test('a kiosk has no phones until its operator allows them', async ({ launchKiosk }) => {
  const { app, page } = await launchKiosk();
  await passTimeUntilVisible(page.getByText('Click, tap or press any button to play'));
  await page.keyboard.press('Space');
  await expect(heading(page, 'Play together')).toBeVisible();
  await expect(button(page, 'Add phones')).toBeHidden();
  await expect(call(page, 'tellPhones', { type: 'open', wanted: {} })).rejects.toThrow(
    'allows no phones',
  );
  expect(await pidsOf(app, SERVER)).toEqual([]);
});

test('at a kiosk a phone is let in at the screen, shows the café’s dishes, and keeps no visit alive', async ({
  launchKiosk,
  phones,
  dataFolder,
}) => {
  mkdirSync(path.join(dataFolder, 'pictures'));
  const menu = HOUSE_MENU.map((dish, index) => {
    copyFileSync(
      path.join(ROOT, 'assets', 'dishes', `${dish}.svg`),
      path.join(dataFolder, 'pictures', `${dish}.svg`),
    );
    return { name: `<i>Special ${index}`, picture: `${dish}.svg` };
  });
  const { page, errors } = await launchKiosk({
    settings: { version: 2, allowsPhones: true, idleSeconds: 120, menu },
  });
  await passTimeUntilVisible(page.getByRole('img', { name: /Special/ }));
  const [finger] = await Finger.five(page);
  // Another program has the usual port, unless another test does.
  const squatter = createServer()
    .on('error', () => {})
    .listen(4417, '127.0.0.1');
  await page.keyboard.press('Space');
  await finger.click(button(page, 'Add phones'));
  const url = await scan(page);
  squatter.close();
  await finger.click(button(page, 'Done'));

  const anna = await phones.join(url, '<b>Anna');
  await expect(heading(anna.page, 'Nearly there')).toBeVisible();
  await expect(page.getByRole('alert').filter({ hasText: '<b>Anna asks to join' })).toBeVisible();
  await finger.click(button(page, 'Let in'));
  await poll(() => anna.dishesInSight()).toEqual(menu.map(({ name }) => name));

  await skipTime(page, 125_000);
  await expect(anna.page.getByRole('alert')).toContainText('The table has closed');
  await poll(() => answers(url)).toBe(false);
  expect(errors).toEqual([]);
});
