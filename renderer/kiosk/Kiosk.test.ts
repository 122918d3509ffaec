import { describe, expect, test, vi } from 'vitest';
import { COUNTDOWN_MS } from '../../engine/match/match.ts';
import { playerOf } from '../activities/match/testing/testMatch.ts';
import { participantsOf } from '../app/activity.ts';
import { sampleFile, testApp } from '../app/testing/testApp.ts';
import { seatOf } from '../seats/participant.ts';
import { openKiosk } from './Kiosk.tsx';

const SETTINGS = {
  modes: ['solo'],
  matchLength: 'short',
  idleSeconds: 60,
  volume: 50,
  layout: 'upright',
  logo: null,
  menu: null,
};

async function atKiosk({ needsPin = false, ...options } = {}) {
  const world = testApp(options);
  const state = {
    settings: SETTINGS,
    isWithinHours: true,
    needsPin,
    isUnlocked: false,
    mistakes: [],
  };
  const cafe = { logoUrl: null, menu: null, refusals: [] };
  const answers = { readKiosk: state, readCafe: cafe, checkCafe: cafe };

  await openKiosk(world.app, {
    call: async (name) => answers[name],
    listenToKiosk: (kiosk) => Object.assign(world.listeners, { kiosk }),
  });
  const report = (device, isDown, at = world.clock.now(), name = 'over') =>
    world.app.devices.report({ source: 'button', device, name, isDown, at });
  return {
    ...world,
    report,
    press: (device, at, name) => [true, false].map((isDown) => report(device, isDown, at, name)),
    /** The shell sends the whole state, and so the settings anew. */
    tell: (changes) => world.listeners.kiosk({ ...state, settings: { ...SETTINGS }, ...changes }),
  };
}

/** A visitor gives up the first round of a solo game, whose card is turned for them. */
function reachTheCheck({ app, clock }) {
  app.stack.top.change(0, { isReady: true });
  clock.advance(3000 + COUNTDOWN_MS);
  const player = playerOf(app.stack.top, clock);
  player.act(0, { type: 'giveUp' });
  expect(player.match().phase.name).toBe('check');
  return player;
}

test('the attract loop plays silently, from one match to the next, and counts no play', async () => {
  const { app, clock, output, files, stackNow } = await atKiosk();
  const hems = () => app.view.getState().mats.map(({ cloth }) => cloth.hem);
  expect([stackNow(), hems(), output.volumes]).toEqual([['Kiosk', 'Attract'], [0, 1], null]);
  for (let seconds = 0; seconds < 300 && hems()[0] === 0; seconds++) await clock.advanceAsync(1000);
  expect([hems(), files.match, JSON.parse(files.records ?? '{"plays": {}}').plays]).toEqual([
    [2, 3],
    undefined,
    {},
  ]);
});

test('a press begins a visit with a seat, and a deserted kiosk goes back to its loop', async () => {
  const { app, clock, press, output, stackNow } = await atKiosk();
  press('pad-0');
  expect(stackNow()).toEqual(['Kiosk', 'Visit', 'LobbyActivity']);
  expect([
    seatOf(participantsOf(app.view.getState()), 'pad-0'),
    output.volumes.effectsVolume,
  ]).toEqual([0, 50]);
  clock.advance(60_000);
  expect([stackNow(), output.volumes]).toEqual([['Kiosk', 'Attract'], null]);
});

test('what visitors chose outlasts closing time, but not their visit, and is never saved', async () => {
  const { app, press, tell, files, stackNow } = await atKiosk();
  press('pad-0');
  app.changePreferences({ hasLargeText: true });
  tell({ isWithinHours: false });
  expect([stackNow().at(-1), app.preferences.getState().hasLargeText]).toEqual([
    'LobbyActivity',
    true,
  ]);
  app.stack.back(null);
  expect([stackNow(), app.preferences.getState().hasLargeText, files.settings]).toEqual([
    ['Kiosk'],
    false,
    undefined,
  ]);
});

test('a language that is chosen on the first screen lasts for one visit, or lapses', async () => {
  const { app, clock, press } = await atKiosk({ launchLanguage: 'ru' });
  const language = app.language.current.getState;
  press('pad-0', 0, 'E');
  const chosen = language();
  expect(chosen).not.toBe('ru');
  clock.advance(60_000);
  expect(language()).toBe('ru');

  press('pad-0', 0, 'E');
  press('pad-0');
  expect(language()).toBe(chosen);
  app.stack.back(null);
  expect(language()).toBe('ru');
});

test('the table is cleared for visitors who linger at the check', async () => {
  const kiosk = await atKiosk();
  kiosk.press('pad-0');
  const { match } = reachTheCheck(kiosk);
  kiosk.clock.advance(15_000);
  expect(match().phase.name).toBe('folding');
});

test('in untimed play the only deck is still turned, but the check waits', async () => {
  const kiosk = await atKiosk();
  kiosk.press('pad-0');
  kiosk.app.changePreferences({ isUntimed: true });
  const { match } = reachTheCheck(kiosk);
  kiosk.clock.advance(45_000);
  expect(match().phase.name).toBe('check');
});

test('a long press of Start calls the operator, and begins no visit', async () => {
  const { clock, report, stackNow } = await atKiosk();
  report('pad-0', true, 0, 'pause');
  clock.advance(3000);
  report('pad-0', false, 0, 'pause');
  await expect.poll(stackNow, { timeout: 60_000 }).toEqual(['Kiosk', 'Operator']);
});

test('without a PIN it does not open, not even to offer a match, which nobody inherits', async () => {
  const { clock, press, tell, files, stackNow } = await atKiosk({
    needsPin: true,
    files: { match: sampleFile('match.v1') },
  });
  press('pad-0');
  await expect.poll(stackNow, { timeout: 60_000 }).toEqual(['Kiosk', 'Operator']);
  tell({ needsPin: false });
  expect(stackNow()).toEqual(['Kiosk', 'Visit', 'NonDismissibleDialog']);
  clock.advance(60_000);
  expect([stackNow(), files.match]).toEqual([['Kiosk', 'Attract'], undefined]);
});

describe('one click is heard from its mouse and from the system’s pointer', () => {
  async function refusingPointer() {
    const kiosk = await atKiosk();
    const seated = () =>
      participantsOf(kiosk.app.view.getState()).flatMap((one) => one?.controller.device ?? []);
    return {
      ...kiosk,
      seated,
      hold: vi.spyOn(kiosk.pointerLock, 'hold').mockImplementation(() => {}),
    };
  }

  test.each([
    ['systemMouse', 'mouse-1'],
    ['mouse-1', 'systemMouse'],
  ])('from %s, and on a busy page much later from %s', async (first, second) => {
    const { clock, press, seated, hold } = await refusingPointer();
    press(first, 0);
    clock.advance(2000);
    press(second, 1);
    // Only the system's own report of it allows the page to take the pointer.
    expect([seated(), hold.mock.calls.length]).toEqual([['mouse-1'], 2]);
  });

  test('but a click that is really made later is the lobby’s business', async () => {
    const { press, seated } = await refusingPointer();
    press('systemMouse', 0);
    press('mouse-1', 2000);
    expect(seated()).toEqual([]);
  });
});
