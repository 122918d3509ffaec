import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { SAMPLE } from '../../electron/kiosk/testing/samples.ts';
import { poll } from '../../scripts/driver/page.ts';
import { electronEnvironment } from '../../scripts/lib/electron.ts';
import { electron } from '../support/desktop.ts';
import { call, PIN, test } from '../support/kiosk.ts';
import { XDesktop } from '../support/xDesktop.ts';

const IN_FRONT = { isFullScreen: true, isHidden: false, isActive: true };
const UNLOCKED = { status: 'unlocked' };
const QUICKLY = { intervals: [100] };

const UNIT = readFileSync(
  new URL('../../electron/kiosk/crease-cafe-kiosk.service', import.meta.url),
  'utf8',
);
const [, variable, status] = /^Environment=(.*)=(.*)$/m.exec(UNIT);
const UNDER_SYSTEMD = { [variable]: status };
const STAYS_CLOSED = Number(/^RestartPreventExitStatus=(\d+)/m.exec(UNIT)[1]);

test.skip(process.platform !== 'linux', 'These press the keys of an X server');

const stateOf = (desktop) => poll(() => desktop.state(), QUICKLY);

/** Counts, from now on, what happens to the window and its page. */
async function listenTo(app) {
  const heard = await app.evaluateHandle(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    const names = [];
    for (const name of ['close', 'blur', 'resize']) window.on(name, () => names.push(name));
    for (const name of ['did-start-navigation', 'devtools-opened', 'did-create-window']) {
      window.webContents.on(name, () => names.push(name));
    }
    return names;
  });
  return () => heard.evaluate((names) => names.splice(0));
}

/**
 * Keys come in order, so those before this one have had their effect. No menu or dialog holds the
 * keyboard.
 */
async function expectTyping(desktop, page, key = 'x') {
  await page.evaluate(() => typed.splice(0));
  await desktop.press(key);
  await page.waitForFunction((key) => typed.includes(key), key, { polling: 50 });
}

test('what leads out of the window leads nowhere once the PIN is set', async ({
  launchKiosk,
  launchArguments,
  dataFolder,
}) => {
  const { app, page, errors } = await launchKiosk({ pin: null });
  const desktop = await XDesktop.around(app);
  await page.evaluate(() => {
    Object.assign(window, { typed: [], states: [] });
    addEventListener('keyup', ({ key }) => typed.push(key), { capture: true });
    desktop.listenToKiosk((state) => states.push(state));
  });

  await test.step('without the lock, these are ways out', async () => {
    await stateOf(desktop).toEqual({ ...IN_FRONT, isFullScreen: false });
    for (const leave of [() => desktop.press('F11'), () => desktop.endFullScreen()]) {
      await call(page, 'toggleFullScreen');
      await stateOf(desktop).toEqual(IN_FRONT);
      await leave();
      await stateOf(desktop).toMatchObject({ isFullScreen: false });
    }
    for (const hide of [() => desktop.minimise(), () => desktop.press('Super+d')]) {
      await hide();
      await stateOf(desktop).toMatchObject({ isActive: false });
      await desktop.activate();
      await stateOf(desktop).toMatchObject({ isActive: true });
    }
    await desktop.press('Super+F2');
    await stateOf(desktop).toMatchObject({ isActive: false });
  });

  const isDisplayHeld = () => app.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0));
  expect(await isDisplayHeld()).toBe(false);
  await call(page, 'setPin', PIN);
  expect(await isDisplayHeld()).toBe(true);
  await stateOf(desktop).toEqual(IN_FRONT);
  expect(await page.evaluate(() => states.at(-1).needsPin)).toBe(false);
  await expectTyping(desktop, page);
  const heard = await listenTo(app);

  await test.step('keys and buttons', async () => {
    const chords =
      'F11 Ctrl+w Ctrl+q Ctrl+m Ctrl+n Ctrl+o Ctrl+p Super+q Super+h Ctrl+r F5 F12 Ctrl+Shift+i';
    // Zoom by keys and by the wheel, back by keys and by the side button, and the context menu.
    const more = 'Ctrl+Minus Ctrl+Plus Ctrl+Plus Ctrl+4 Alt+Left 8 3';
    for (const chord of `${chords} ${more}`.split(' ')) await desktop.press(chord);
    await expectTyping(desktop, page);
    // If the game holds the pointer, the first Esc only frees that.
    await desktop.press('Escape');
    await expectTyping(desktop, page, 'Escape');
    expect(await heard()).toEqual([]);

    await desktop.press('Alt+F4');
    await poll(heard).toEqual(['close']);
  });

  await test.step('pinch, swipe and a dropped file', async () => {
    const input = await page.context().newCDPSession(page);
    const at = { x: 300, y: 300, gestureSourceType: 'touch' };
    await input.send('Input.synthesizePinchGesture', {
      ...at,
      scaleFactor: 2,
      relativeSpeed: 5000,
    });
    await input.send('Input.synthesizeScrollGesture', { ...at, xDistance: 800, speed: 8000 });
    const data = { items: [], files: [path.join(dataFolder, 'kiosk.json')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await input.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
    await expectTyping(desktop, page);
    expect(await page.evaluate(() => [visualViewport.scale, devicePixelRatio])).toEqual([1, 1]);
  });

  await test.step('calls, and a second start', async () => {
    await expect(call(page, 'quit')).rejects.toThrow('locked');
    await expect(call(page, 'toggleFullScreen')).rejects.toThrow('full screen');
    const { stderr } = await promisify(execFile)(
      electron.binary,
      [...launchArguments, '--set-pin'],
      { env: electronEnvironment() },
    );
    expect(stderr).toContain('running already');
    await expectTyping(desktop, page);
    expect(await call(page, 'readKiosk')).toMatchObject({ needsPin: false, isUnlocked: false });
    expect(await heard()).toEqual([]);
  });

  await test.step('what the window manager does is undone', async () => {
    await desktop.endFullScreen();
    await poll(heard).toContain('resize');
    await stateOf(desktop).toEqual(IN_FRONT);
    for (const hide of [() => desktop.minimise(), () => desktop.press('Super+d')]) {
      await heard();
      await hide();
      await poll(heard).toContain('blur');
      await stateOf(desktop).toEqual(IN_FRONT);
    }
    await desktop.press('Super+F2');
    await stateOf(desktop).toEqual(IN_FRONT);
    await expectTyping(desktop, page);
  });

  expect(errors).toEqual([]);
  desktop.close();
  const exit = once(app.process(), 'exit');
  app.process().kill('SIGTERM');
  expect(await exit).toEqual([0, null]);
});

test('only the PIN unlocks, whatever is wrong with the file, and not through a restart', async ({
  launchKiosk,
  dataFolder,
}) => {
  const text = SAMPLE.replace('90,', '90')
    .replace('35', '350')
    .replace(/"menu": \[.*?\]/s, '"menu": null')
    .replace('"logo.png"', 'null');
  const { app, page } = await launchKiosk({ text, flags: ['--set-pin'], env: UNDER_SYSTEMD });
  const desktop = await XDesktop.around(app);
  await stateOf(desktop).toEqual(IN_FRONT);
  expect(await call(page, 'readKiosk')).toMatchObject({
    needsPin: false,
    isUnlocked: false,
    settings: { cafeName: 'Café Zoë' },
    mistakes: [{ values: { line: 8, what: { code: 'noComma' } } }, { values: { line: 10 } }],
  });
  const autostart = path.join(dataFolder, 'config', 'autostart');
  const entry = readFileSync(path.join(autostart, readdirSync(autostart)[0]), 'utf8');
  expect(entry).toContain(`'--kiosk' '--data-dir=${dataFolder}';`);

  const lockedCalls = [
    ['setPin', '0000'],
    ['changeKioskSettings', { volume: 0 }],
    ['stayUnlocked'],
    ['quit'],
  ];
  for (const called of lockedCalls) await expect(call(page, ...called)).rejects.toThrow('locked');
  const tries = await page.evaluate(
    (pins) => Promise.all(pins.map((pin) => desktop.call('unlockKiosk', pin))),
    ['0000', PIN],
  );
  expect(tries).toEqual([
    { status: 'wrong', waitMs: 1000 },
    { status: 'tooSoon', waitMs: 1000 },
  ]);
  await poll(() => call(page, 'unlockKiosk', '0000')).toEqual({ status: 'wrong', waitMs: 2000 });
  await poll(() => call(page, 'unlockKiosk', PIN)).toEqual(UNLOCKED);

  await call(page, 'changeKioskSettings', { startsAtLogin: false, openingHours: null });
  expect(readdirSync(autostart)).toEqual([]);
  await expect(call(page, 'changeKioskSettings', { logo: '../../kiosk.json' })).rejects.toThrow(
    '"code":"picture"',
  );

  // Playwright loses a page that crashes, so from here on the calls go through the main process.
  const callAnew = (...called) =>
    app.evaluate(
      ({ webContents }, script) => webContents.getAllWebContents()[0].executeJavaScript(script),
      `desktop.call(...${JSON.stringify(called)})`,
    );
  for (const type of ['GPU', 'Tab']) {
    await app.evaluate(async ({ app, webContents }, type) => {
      const [page] = webContents.getAllWebContents();
      const isBack = new Promise((resolve) =>
        type === 'GPU'
          ? app.once('child-process-gone', resolve)
          : page.once('did-finish-load', resolve),
      );
      process.kill(app.getAppMetrics().find((child) => child.type === type).pid, 'SIGKILL');
      await isBack;
    }, type);
    expect(await callAnew('readKiosk')).toMatchObject({ isUnlocked: false });
    await stateOf(desktop).toEqual(IN_FRONT);
    await poll(() => callAnew('unlockKiosk', PIN)).toEqual(UNLOCKED);
  }

  desktop.close();
  const exit = once(app.process(), 'exit');
  // The app may be gone before it answers.
  callAnew('quit').catch(() => {});
  expect(await exit).toEqual([STAYS_CLOSED, null]);
});

test('--set-pin opens an ordinary window, which Alt+F4 closes with the old PIN kept', async ({
  launchKiosk,
  dataFolder,
}) => {
  const { app, page } = await launchKiosk({ flags: ['--set-pin'] });
  const saved = () => readFileSync(path.join(dataFolder, 'kiosk.json'), 'utf8');
  const before = saved();
  expect(await call(page, 'readKiosk')).toMatchObject({ needsPin: true });
  const desktop = await XDesktop.around(app);
  await stateOf(desktop).toEqual({ ...IN_FRONT, isFullScreen: false });

  const exit = once(app.process(), 'exit');
  await desktop.press('Alt+F4');
  expect(await exit).toEqual([0, null]);
  expect(saved()).toBe(before);
  desktop.close();
});
