import { expect } from '@playwright/test';
import { NEXT_KEY_MS } from '../renderer/input/latePresses.ts';
import { centreOf } from '../renderer/table/layout/geometry.ts';
import { button, press } from '../scripts/driver/menus.ts';
import { passTimeUntilVisible, poll, skipTime } from '../scripts/driver/page.ts';
import { playersAt } from '../scripts/driver/party.ts';
import { testFromBlankPage as test } from './support/browser.ts';
import { Pad } from './support/buttons.ts';

const PLACES = ['1st', '2nd', '3rd', '4th'];

/**
 * Runs in the page. Real devices cannot be made to act 2 ms apart, so these stand in for them, each
 * at the point where its events enter the game: the bridge, the DOM, and the pad that is polled.
 */
function standInDevices() {
  let report = () => {};
  window.desktop = {
    // Nothing is saved, and the heartbeat, which is sent again once answered, never is.
    call: (name) =>
      new Promise((answer) => name !== 'heartbeat' && answer({ fault: null, value: null })),
    listenToPhones() {},
    listenToMice(listener) {
      report = listener;
      const added = [1, 2].map((device) => ({ type: 'added', device, name: 'Mouse' }));
      queueMicrotask(() => listener([{ type: 'ready', backEnd: 'xinput' }, ...added]));
      return () => {};
    },
  };
  const dispatch = (event, at) =>
    dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: at }));
  const mouse = (device) => (point, at) =>
    report([
      { type: 'move', device, dx: 0, dy: 0, x: point.x / innerWidth, y: point.y / innerHeight, at },
      ...[true, false].map((down) => ({ type: 'button', device, button: 'left', down, at })),
    ]);
  const finger = ({ x, y }, at) => {
    const changedTouches = [
      new Touch({ identifier: 9, target: document.body, clientX: x, clientY: y }),
    ];
    for (const type of ['touchstart', 'touchend'])
      dispatch(new TouchEvent(type, { changedTouches }), at);
  };
  const keyboard = (_, at, code = 'Enter') => {
    for (const type of ['keydown', 'keyup']) dispatch(new KeyboardEvent(type, { code }), at);
  };
  const pad = (_, at) => {
    window.pad.buttons[7].pressed = true;
    window.pad.timestamp = at;
  };
  window.pressers = [mouse(1), mouse(2), finger, keyboard, pad];
  window.foldEach = (strokes) => {
    for (const seat of [0, 1, 2])
      for (const point of strokes[seat]) window.pressers[seat](point, performance.now());
    for (const code of ['KeyA', 'ArrowRight']) keyboard(null, performance.now(), code);
  };
}

test('serves 2 ms apart in one frame are ranked by their time, for every pair of seats and devices', async ({
  page,
  open,
}) => {
  await page.addInitScript(standInDevices);
  await open();

  await press(page, 'Play together');
  await poll(() => page.evaluate(() => document.pointerLockElement !== null)).toBe(true);

  const pad = await Pad.connect(page);
  const seatButton = (seat, name) =>
    page
      .getByRole('region', { name: new RegExp(`^(Seat|Player) ${seat + 1}$`) })
      .getByRole('button', { name, exact: true });
  const pressBy = async (seat, control) => {
    await expect(control).toBeEnabled();
    await skipTime(page, NEXT_KEY_MS);
    if (seat === 3) return control.press('Space');
    if (seat === 4) return pad.click(control);
    return page.evaluate(
      ([seat, point]) => window.pressers[seat](point, performance.now()),
      [seat, centreOf(await control.boundingBox())],
    );
  };
  for (const seat of [0, 1, 2, 3]) await pressBy(seat, seatButton(seat, 'Sit here'));
  await pad.tap('confirm');
  await pressBy(0, button(page, /^Family/));
  for (const seat of [0, 1, 2, 3]) await pressBy(seat, seatButton(seat, 'Ready'));
  await pad.tap('confirm');

  // Going round the table in steps of 1 to 4, from two starts, makes each seat follow each other.
  const pairs = new Set();
  const strokes = (await playersAt(page, new Array(5).fill(null))).map((player) =>
    [0, 1].map((x) => player.pixelOf({ x, y: 1 })),
  );
  for (const order of [1, 2, 3, 4].flatMap((step) =>
    [0, 3].map((start) => [0, 1, 2, 3, 4].map((turn) => ((start + turn) * step) % 5)),
  )) {
    const [servers, last] = [order.slice(0, 4), order[4]];

    await passTimeUntilVisible(seatButton(0, 'Turn over').and(page.locator(':enabled')));
    // A flat cloth cannot be served.
    await page.evaluate((strokes) => window.foldEach(strokes), strokes);
    for (const button of ['over', 'E']) await pad.tap(button);
    for (const seat of order) await expect(seatButton(seat, 'Serve')).toBeEnabled();
    const points = await Promise.all(
      order.map(async (seat) => centreOf(await seatButton(seat, 'Serve').boundingBox())),
    );

    await page.evaluate(
      ([servers, points]) => {
        const first = performance.now() - 8;
        for (const [place, seat] of [...servers.entries()].reverse())
          window.pressers[seat](points[place], first + 2 * place);
      },
      [servers, points],
    );
    for (const [place, seat] of servers.entries()) {
      await expect(page.getByRole('region', { name: `Player ${seat + 1}` })).toContainText(
        `Served ${PLACES[place]}`,
      );
      if (place > 0) pairs.add(`${servers[place - 1]} ${seat}`);
    }
    await page.evaluate(
      ([seat, point]) => window.pressers[seat](point, performance.now()),
      [last, points[4]],
    );
    await expect(button(page, /^(Next round|See the result)$/)).toBeVisible();
    await pad.set('serve', false);
    await pressBy(2, button(page, /^(Next round|See the result)$/));
  }
  expect(pairs.size).toBe(20);
});
