import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { APP_URL } from '../../electron/appFiles.ts';
import { PREFERENCES_VERSION } from '../../engine/formats/preferences.ts';
import { button, heading, press } from '../../scripts/driver/menus.ts';
import { poll, windowSize } from '../../scripts/driver/page.ts';
import { Player } from '../../scripts/driver/player.ts';
import { electronEnvironment } from '../../scripts/lib/electron.ts';
import { electron, test } from '../support/desktop.ts';
import { playFirstMatch, playToTheEnd, setUp } from '../support/matches.ts';

const askWindow = (app, method, ...args) =>
  app.evaluate(
    ({ BrowserWindow }, call) => BrowserWindow.getAllWindows()[0][call.method](...call.args),
    { method, args },
  );

test('a whole match is won in real time, with every frame drawn', async ({ launch }) => {
  const { page, errors } = await launch({ isReal: true });
  await setUp(page, 2);
  await press(page, 'Start');
  await press(page, 'You');
  expect(await playToTheEnd(await Player.seated(page, 2))).toBe(3);
  await expect(heading(page, 'You win!')).toBeVisible();
  expect(errors).toEqual([]);
});

test('one click on Play starts a match, which is played and won', async ({ launch }) => {
  const { page, errors } = await launch();
  await playFirstMatch(page);
  expect(await playToTheEnd(await Player.seated(page, 3))).toBeGreaterThanOrEqual(4);
  await expect(heading(page, 'You win!')).toBeVisible();
  expect(errors).toEqual([]);
});

test('the set-up is saved in the data folder, Quit quits, and the next start has it', async ({
  launch,
}, testInfo) => {
  const first = await launch();
  await setUp(first.page, 5);
  await press(first.page, 'Back');
  const closed = first.app.waitForEvent('close');
  await button(first.page, 'Quit').hover();
  await first.page.mouse.down();
  // The window may be gone before the release is acknowledged.
  await Promise.all([closed, first.page.mouse.up().catch(() => {})]);
  const saved = JSON.parse(readFileSync(testInfo.outputPath('data', 'settings.json'), 'utf8'));
  expect(saved).toMatchObject({ version: PREFERENCES_VERSION, setup: { botGrade: 'trainee' } });

  const { page } = await launch();
  await press(page, 'Set up a match');
  await expect(page.getByRole('textbox')).toHaveCount(5);
});

test('the window is resized and made full screen, and the table follows', async ({ launch }) => {
  const { app, page } = await launch();
  const canvasWidth = async () => (await page.locator('canvas').boundingBox()).width;
  await askWindow(app, 'setContentSize', 1000, 600);
  await poll(canvasWidth).toBe(1000);

  await press(page, 'Full screen');
  await poll(() => askWindow(app, 'isFullScreen')).toBe(true);
  await poll(canvasWidth).toBe(await page.evaluate(() => screen.width));

  await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].sendInputEvent({ type: 'keyDown', keyCode: 'F11' }),
  );
  await poll(() => windowSize(page)).toEqual({ width: 1000, height: 600 });
});

test('a second start ends at once, and leaves the first running', async ({
  launch,
  launchArguments,
}) => {
  const { app } = await launch();
  const second = spawn(electron.binary, launchArguments, {
    stdio: 'ignore',
    env: electronEnvironment(),
    timeout: 60_000,
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  expect(app.windows()).toHaveLength(1);
});

test('the page is sandboxed, and has only the calls of the contract', async ({ launch }) => {
  const { app, page } = await launch();
  const preferences = await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(await page.evaluate(() => [typeof require, typeof process, Object.keys(desktop)])).toEqual(
    ['undefined', 'undefined', ['call', 'listenToMice', 'listenToKiosk', 'listenToPhones']],
  );

  await expect(page.evaluate(() => desktop.call('constructor'))).rejects.toThrow(
    'no call named constructor',
  );
  await expect(page.evaluate(() => desktop.call('writeSaved', 'settings', 5))).rejects.toThrow(
    'Wrong arguments',
  );
});

test('another window’s calls are refused', async ({ launch }) => {
  const { app } = await launch();
  const answer = app.evaluate(async ({ app, BrowserWindow }, url) => {
    const preload = `${app.getAppPath()}/dist/electron/preload.cjs`;
    const other = new BrowserWindow({ show: false, webPreferences: { preload } });
    await other.loadURL(url);
    return other.webContents.executeJavaScript(
      'desktop.call("readSaved", "settings").catch(String)',
    );
  }, APP_URL);
  expect(await answer).toContain('Only the game may call');
});

test('nothing leads out of the page: no script, request, window, navigation or permission', async ({
  launch,
}) => {
  const { app, page } = await launch();
  const requests = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const elsewhere = `http://127.0.0.1:${server.address().port}/`;

  const results = await page.evaluate(async (url) => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    );
    return {
      ranInlineScript: window.ran === true,
      fetched: await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false),
      opened: window.open(url) !== null,
      notifications: await Notification.requestPermission(),
    };
  }, elsewhere);
  expect(results).toEqual({
    ranInlineScript: false,
    fetched: false,
    opened: false,
    notifications: 'denied',
  });

  const wasStopped = await app.evaluate(({ webContents }, url) => {
    const [contents] = webContents.getAllWebContents();
    void contents.executeJavaScript(`location.href = "${url}"`);
    return new Promise((resolve) =>
      contents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    );
  }, elsewhere);
  expect(wasStopped).toBe(true);
  await expect(app.evaluate(({ net }, url) => net.fetch(url), elsewhere)).rejects.toThrow(
    'BLOCKED',
  );
  expect(requests).toEqual([]);
  server.close();
});
