import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { poll } from '../../scripts/driver/page.ts';
import { XPointer } from '../../scripts/driver/xPointer.ts';
import { ROOT } from '../../scripts/lib/paths.ts';
import { test as desktopTest, pidsOf } from '../support/desktop.ts';

const NAMES = ['Ann', 'Ben', 'Cléo', 'Dev', 'Eve'];

const test = desktopTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  plugIn: async ({}, use, testInfo) => {
    testInfo.skip(process.platform !== 'linux', 'Only an X server can make pointers.');
    const mice = [];
    await use(async (...names) => {
      for (const name of names) mice.push(await new XPointer(name).plugIn());
      return mice.slice(-names.length);
    });
    for (const mouse of mice) await mouse.unplug();
  },
});

/** Returns a function that gives all that the page has heard. */
async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    window.stopListening = desktop.listenToMice((events) => heard.push(...events));
  });
  const heard = () => page.evaluate(() => window.heard);
  await poll(async () => (await heard())[0]).toEqual({ type: 'ready', backEnd: 'xinput' });
  return heard;
}

const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

const idOf = (events, { name }) =>
  ofType(events, 'added').findLast((event) => event.name === `${name} XTEST pointer`)?.device;

const readerPids = (app) => pidsOf(app, 'Mouse reader');

async function expectToldApart(mice, heard) {
  await Promise.all(
    mice.map(async (mouse, index) => {
      mouse.move(index + 1, -10 * index - 7);
      mouse.button(index % 2 ? 'right' : 'middle', true);
      mouse.wheel(index % 2 ? 1 : -1);
      mouse.button(index % 2 ? 'right' : 'middle', false);
      mouse.button('left', true);
      await mouse.unplug();
    }),
  );
  await poll(async () => ofType(await heard(), 'removed').length).toBe(mice.length);
  const events = await heard();
  expect(ofType(events, 'added')).toHaveLength(mice.length);
  for (const [index, mouse] of mice.entries()) {
    const button = index % 2 ? 'right' : 'middle';
    expect(events.filter(({ device }) => device === idOf(events, mouse))).toMatchObject([
      { type: 'added' },
      { type: 'move', dx: index + 1, dy: -10 * index - 7 },
      { type: 'button', button, down: true },
      { type: 'wheel', dx: 0, dy: index % 2 ? 1 : -1 },
      { type: 'button', button, down: false },
      { type: 'button', button: 'left', down: true },
      { type: 'removed' },
    ]);
  }
}

test('the page tells five mice apart under pointer lock, and no id is used again', async ({
  launch,
  plugIn,
}) => {
  const { page } = await launch();
  await page.evaluate(() => document.body.requestPointerLock());
  await page.waitForFunction(() => document.pointerLockElement === document.body);
  const early = await plugIn(...NAMES.slice(0, 3));
  const heard = await listen(page);
  await expectToldApart([...early, ...(await plugIn(...NAMES.slice(3)))], heard);

  const [again] = await plugIn(NAMES[0]);
  await poll(async () => idOf(await heard(), again)).toBe(6);
});

test('the mice command tells five mice apart', async ({ plugIn }) => {
  const mice = await plugIn(...NAMES);
  const command = spawn('npm', ['run', '-s', 'mice', '--', '--json'], {
    cwd: ROOT,
    detached: true,
  });
  try {
    const events = [];
    createInterface(command.stdout).on('line', (line) => events.push(JSON.parse(line)));
    await poll(() => events[0]).toEqual({ type: 'ready', backEnd: 'xinput' });
    await expectToldApart(mice, () => events);
  } finally {
    process.kill(-command.pid);
  }
});

test('an event has the time at which it happened, on the clock of a page too busy to hear it', async ({
  launch,
  plugIn,
}) => {
  const { page } = await launch({ isReal: true });
  const [mouse] = await plugIn('Ann');
  const heard = await listen(page);
  const before = await page.evaluate(() => performance.now());
  const debug = await page.context().newCDPSession(page);
  await debug.send('Debugger.enable');
  const paused = new Promise((resolve) => debug.once('Debugger.paused', resolve));
  void debug.send('Runtime.evaluate', { expression: 'debugger' });
  await paused;
  mouse.move(1, 0);
  await mouse.delivered();
  const { result } = await debug.send('Runtime.evaluate', {
    expression:
      'for (const end = performance.now() + 200; performance.now() < end; ); performance.now()',
  });
  await debug.send('Debugger.resume');

  await poll(async () => ofType(await heard(), 'move')).toHaveLength(1);
  const [{ at }] = ofType(await heard(), 'move');
  expect(at).toBeGreaterThan(before);
  expect(at).toBeLessThan(result.value - 100);
});

test('a reader that dies is replaced, mice keep their ids, and at last it is given up on', async ({
  launch,
  plugIn,
}) => {
  const { app, page } = await launch();
  const [leaving, staying] = await plugIn('Ann', 'Ben');
  const heard = await listen(page);
  const first = await heard();
  const starts = async () => ofType(await heard(), 'ready').length;

  const [pid] = await readerPids(app);
  // Stopped first, so that it never learns of the unplugging.
  process.kill(pid, 'SIGSTOP');
  await leaving.unplug();
  process.kill(pid, 'SIGKILL');
  await poll(starts).toBe(2);
  staying.move(3, 4);
  await poll(async () => (await heard()).slice(first.length)).toMatchObject([
    { type: 'ready' },
    { type: 'added', device: idOf(first, staying) },
    { type: 'removed', device: idOf(first, leaving) },
    { type: 'move', device: idOf(first, staying), dx: 3, dy: 4 },
  ]);

  for (let start = 2; start <= 5; start++) {
    await poll(starts).toBe(start);
    process.kill((await readerPids(app))[0], 'SIGKILL');
  }
  await poll(async () => (await heard()).at(-1).trouble).toBe('readerFailing');
  expect(await readerPids(app)).toEqual([]);
});

test('the reader runs only while the page listens, and each listening begins afresh', async ({
  launch,
  plugIn,
}) => {
  const { app, page } = await launch();
  await plugIn('Ann');
  const first = await (await listen(page))();
  expect(first).toMatchObject([{ type: 'ready' }, { type: 'added' }]);
  await page.evaluate(() => stopListening());
  await poll(() => readerPids(app)).toEqual([]);

  await page.evaluate(() => desktop.listenToMice(() => {})());
  expect(await (await listen(page))()).toEqual(first);
  await poll(() => readerPids(app)).toHaveLength(1);
  await page.reload();
  await poll(() => readerPids(app)).toEqual([]);
  expect(await (await listen(page))()).toEqual(first);
});
