import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { parseMove } from '../../engine/cloth/notation.ts';
import { button, heading } from '../../scripts/driver/menus.ts';
import { passTimeUntil, passTimeUntilVisible, poll } from '../../scripts/driver/page.ts';
import { playersAt } from '../../scripts/driver/party.ts';
import { Player } from '../../scripts/driver/player.ts';
import { XMouse } from '../../scripts/driver/pointers.ts';
import { Pad } from '../support/buttons.ts';
import { Finger } from '../support/fingers.ts';
import { HintFollower } from '../support/hintFollower.ts';
import { test } from '../support/kiosk.ts';

const MARKUP = '<b>שלום</b>&한국';
const WEEK = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

const seat = (page, name) => page.getByRole('region', { name, exact: true });
const invitation = (page) => page.getByText('Click, tap or press any button to play');

function savedFilesWith(folder, text) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && /\.(json|log)/.test(file.name))
    .filter((file) => readFileSync(path.join(file.parentPath, file.name), 'utf8').includes(text))
    .map((file) => file.name);
}

/** The kinds of event in Chromium's own network log that reach, or look for, another machine. */
function networkEventsIn(file) {
  const { constants, events } = JSON.parse(readFileSync(file, 'utf8'));
  const outward = Object.entries(constants.logEventTypes).filter(([name]) =>
    /^(TCP_CONNECT|UDP_CONNECT|HOST_RESOLVER_MANAGER_REQUEST|URL_REQUEST_START_JOB)$/.test(name),
  );
  expect(outward).toHaveLength(4);
  expect(events.length, 'events of any kind').toBeGreaterThan(0);
  return outward.filter(([, type]) => events.some((event) => event.type === type));
}

/** Plugs in a mouse, and takes a seat with one click of it. */
async function comeIn(page, number) {
  const cursors = await page.locator('[data-cursor]').count();
  const mouse = await XMouse.plugIn(page, `visitor${number}`);
  await expect(page.locator('[data-cursor]')).toHaveCount(cursors + 1);
  await mouse.clickWhereItIs();
  await expect(seat(page, `Player ${number}`)).toBeVisible();
  await poll(() => page.evaluate(() => document.pointerLockElement !== null)).toBe(true);
  mouse.number = number;
  await mouse.moveBy(1, 0);
  return mouse;
}

test('a whole visit by two mice: bots show how, two clicks to fold, one walks away, all is forgotten', async ({
  launchKiosk,
  dataFolder,
}, testInfo) => {
  test.skip(process.platform !== 'linux', 'Extra pointers can be made only on X11');
  const netLog = testInfo.outputPath('net.json');
  const { app, page, errors } = await launchKiosk({
    settings: { idleSeconds: 30 },
    flags: [`--log-net-log=${netLog}`],
  });
  await expect(page.locator('[data-glove]')).toHaveCount(2);
  await passTimeUntilVisible(page.getByText('Right!'));

  const mice = [];
  try {
    for (const number of [1, 2]) mice.push(await comeIn(page, number));
    await seat(page, 'Player 2').getByRole('textbox').fill(MARKUP);
    await mice[1].click(seat(page, MARKUP).getByRole('button', { name: 'Ready' }));
    await mice[0].click(seat(page, 'Player 1').getByRole('button', { name: 'Ready' }));

    const [stayer] = await playersAt(page, mice);
    await stayer.readOrder();
    await stayer.fold(parseMove('E1+'));
    await expect(stayer.seat).toContainText('1 fold');
    await expect(seat(page, MARKUP).getByRole('heading')).toHaveText(MARKUP);
    expect(savedFilesWith(dataFolder, 'שלום')).toContain('match.json');

    let way = 40;
    const whileOneFidgets = (locator) =>
      passTimeUntil(page, async () => {
        way = -way;
        await mice[0].moveBy(way, 0);
        return locator.isVisible();
      });
    await whileOneFidgets(seat(page, MARKUP).getByText('Out of time'));
    await whileOneFidgets(seat(page, MARKUP).getByLabel('Bot', { exact: true }));
    await expect(stayer.seat.getByLabel('Bot', { exact: true })).toBeHidden();
    await mice[1].clickWhereItIs();
    await expect(seat(page, MARKUP).getByLabel('Bot', { exact: true })).toBeHidden();

    await passTimeUntilVisible(heading(page, 'Still there?'));
    await passTimeUntilVisible(invitation(page));
    await poll(() => savedFilesWith(dataFolder, 'שלום')).toEqual([]);
    expect(existsSync(path.join(dataFolder, 'settings.json'))).toBe(false);
  } finally {
    for (const mouse of mice) await mouse.device.unplug();
  }

  const [finger] = await Finger.five(page);
  await finger.click(invitation(page));
  await expect(seat(page, 'Player 1')).toBeVisible();
  await expect(button(page, 'Sit here')).toHaveCount(4);

  expect(errors).toEqual([]);
  await app.close();
  expect(networkEventsIn(netLog)).toEqual([]);
});

test('a pad plays Solo and signs the boards, which keep other people’s texts as text', {
  tag: '@full',
}, async ({ launchKiosk, dataFolder }) => {
  const old = { initials: MARKUP.repeat(9), points: 1, date: '2020-01-01' };
  const records = path.join(dataFolder, 'records.json');
  writeFileSync(records, JSON.stringify({ version: 1, today: [old], allTime: [old], plays: {} }));
  const cafeName = MARKUP.repeat(4);
  const { page, errors } = await launchKiosk({
    settings: { cafeName, modes: ['solo'], matchLength: 'short' },
  });
  await expect(heading(page, cafeName)).toBeVisible();
  await expect(seat(page, 'Today')).not.toContainText(MARKUP);
  await expect(seat(page, 'All time')).toContainText(MARKUP);
  const spills = (poster) =>
    poster.scrollWidth > poster.clientWidth || poster.scrollHeight > poster.clientHeight;
  expect(await page.getByRole('complementary').evaluate(spills)).toBe(false);

  const pad = await Pad.connect(page);
  await pad.tap('under');
  await pad.click(button(page, 'Ready'));
  const player = await Player.seated(page, 1, { name: 'Player 1' });
  for (const round of [1, 2, 3]) {
    await pad.fill(await player.readOrder());
    await pad.tap('serve');
    await expect(player.seat).toContainText('Right!');
    await pad.click(button(page, round < 3 ? 'Next round' : 'See the result'));
  }
  await pad.click(button(page, 'Sign the board'));
  // The pad goes by where the letters are, and they move while their sheet is laid down.
  await expect(button(page, 'B')).toBeVisible();
  await poll(() => page.getByRole('dialog').evaluate((sheet) => sheet.getAnimations().length)).toBe(
    0,
  );
  for (const name of ['B', 'K', 'Erase', 'A', 'Done', 'Goodbye'])
    await pad.click(button(page, name));

  await expect(seat(page, 'Today').getByRole('listitem')).toHaveText([/^1BA\d+$/]);
  await expect(seat(page, 'All time').getByRole('listitem')).toHaveCount(2);
  const saved = () => JSON.parse(readFileSync(records, 'utf8'));
  await poll(() => saved().allTime[0].initials).toBe('BA');
  expect(Object.values(saved().plays)).toEqual([{ matches: 1, players: 1 }]);
  expect(errors).toEqual([]);
});

test('a newcomer takes the first lesson with a mouse of their own, and finds their seat waiting', {
  tag: '@full',
}, async ({ launchKiosk, dataFolder }) => {
  test.skip(process.platform !== 'linux', 'Extra pointers can be made only on X11');
  const { page, errors } = await launchKiosk();
  await expect(invitation(page)).toBeVisible();
  const mouse = await comeIn(page, 1);
  try {
    await mouse.click(button(page, 'Learn in a minute'));
    await expect(heading(page, 'Fold and serve')).toBeVisible();
    mouse.number = 'free';
    await new HintFollower(page, mouse).fillOrder();
    await mouse.click(button(page, 'Done'));
    await expect(seat(page, 'Player 1').getByRole('button', { name: 'Ready' })).toBeVisible();
  } finally {
    await mouse.device.unplug();
  }
  expect(existsSync(path.join(dataFolder, 'profiles.json'))).toBe(false);
  expect(errors).toEqual([]);
});

test('outside opening hours no bots play, and a tap still starts', async ({ launchKiosk }) => {
  const openingHours = Object.fromEntries(WEEK.map((day) => [day, 'closed']));
  const { page, errors } = await launchKiosk({ settings: { openingHours } });
  await expect(heading(page, 'Closed for now')).toBeVisible();
  await expect(page.getByRole('status')).toHaveCount(0);

  const [finger] = await Finger.five(page);
  await finger.click(invitation(page));
  await expect(seat(page, 'Player 1')).toBeVisible();
  await finger.click(button(page, 'Back'));
  await finger.click(button(page.getByRole('dialog'), 'Leave'));
  await expect(heading(page, 'Closed for now')).toBeVisible();
  expect(errors).toEqual([]);
});
