import { describe, expect, test, vi } from 'vitest';
import { parseMove } from '../../engine/cloth/notation.ts';
import { COUNTDOWN_MS } from '../../engine/match/match.ts';
import { HOUR_MS, playerOf } from '../activities/match/testing/testMatch.ts';
import { participantsOf } from '../app/activity.ts';
import { sampleFile, testApp } from '../app/testing/testApp.ts';
import { person, seatOf } from '../seats/participant.ts';
import { openKiosk } from './Kiosk.tsx';

const SETTINGS = {
  cafeName: '',
  tonight: '',
  modes: ['solo'],
  matchLength: 'short',
  idleSeconds: 60,
  volume: 50,
  layout: 'upright',
  logo: null,
  menu: null,
};

async function atKiosk({ needsPin = false, settings, ...options } = {}) {
  const world = testApp(options);
  const state = {
    settings: { ...SETTINGS, ...settings },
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
  app.stack.leave(app.stack.top);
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
  app.stack.leave(app.stack.top);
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

describe('a visitor who sits still', () => {
  /** Two pads in the first round of a race. The second keeps the kiosk awake. */
  async function inRace(isUntimed) {
    const kiosk = await atKiosk({ settings: { modes: ['race'] } });
    const { app, clock, press } = kiosk;
    press('pad-0');
    app.input.seats.offerSeat('pad-1');
    app.changePreferences({ isUntimed });
    for (const seat of [0, 1]) app.stack.top.change(seat, { isReady: true });
    clock.advance(3000 + COUNTDOWN_MS);
    const player = playerOf(app.stack.top, clock);
    player.act(0, { type: 'move', move: parseMove('E1+') });
    const think = (seconds) => {
      for (let second = 0; second < seconds; second++) {
        press('pad-1');
        clock.advance(1000);
      }
    };
    return {
      ...kiosk,
      ...player,
      think,
      controller: () => player.table().participants[0].controller,
    };
  }

  test('keeps the seat for the whole of a round that has a clock', async () => {
    const { match, think, controller, press } = await inRace(false);
    think(85);
    expect([match().phase.name, controller().kind]).toEqual(['folding', 'person']);
    think(8);
    expect([match().phase.name, controller().kind]).toEqual(['check', 'bot']);
    press('pad-0');
    expect(controller()).toEqual(person('pad-0'));
  });

  test('without a clock gets a bot, and with any press the cloth back as it was', async () => {
    const { think, controller, press, handAt } = await inRace(true);
    const left = handAt(0);
    think(55);
    expect([controller().kind, handAt(0) === left]).toEqual(['bot', false]);
    press('pad-0');
    expect([controller(), handAt(0)]).toEqual([person('pad-0'), left]);
  });
});

describe('the operator’s gesture', () => {
  async function callOperator({ app, clock, stackNow }) {
    const corner = {
      device: 'touch',
      pointer: 'finger-1',
      position: { x: 9, y: 9 },
      at: clock.now(),
    };
    const report = (event) =>
      app.devices.report({ source: 'pointer', event: { ...corner, ...event } });
    report({ type: 'down' });
    // Others play on meanwhile.
    for (const type of ['down', 'up'])
      report({ type, pointer: 'finger-2', position: { x: 600, y: 400 } });
    clock.advance(3000);
    report({ type: 'up' });
    await expect.poll(() => stackNow().at(-1), { timeout: 60_000 }).toBe('Operator');
  }

  test('works during a match, which waits for as long as it takes', async () => {
    const kiosk = await atKiosk();
    kiosk.press('pad-0');
    const { match } = reachTheCheck(kiosk);
    await callOperator(kiosk);
    kiosk.clock.advance(120_000);
    kiosk.app.stack.top.close();
    expect([kiosk.stackNow().at(-1), match().roundNumber]).toEqual(['PauseMenu', 1]);
  });

  test('works at the offer to resume, which is still there afterwards', async () => {
    const kiosk = await atKiosk({ files: { match: sampleFile('match.v1') } });
    await callOperator(kiosk);
    kiosk.app.stack.top.close();
    expect([kiosk.stackNow(), 'match' in kiosk.files]).toEqual([
      ['Kiosk', 'Visit', 'NonDismissibleDialog'],
      true,
    ]);
  });
});

test('a clock that is wrong for a while hides today’s board, and does not erase it', async () => {
  const { app, clock } = await atKiosk();
  const { data } = app.stack.all[0];
  const today = () => data.boards.getState().today.map(({ initials }) => initials);
  data.enterScore('ADA', 500);
  const wrongDate = vi.spyOn(clock, 'date').mockReturnValue(new Date(2000, 0, 1));
  clock.advance(30_000);
  data.enterScore('BEN', 300);
  expect(today()).toEqual(['BEN']);
  wrongDate.mockRestore();
  clock.advance(30_000);
  expect(today()).toEqual(['ADA']);
});

test('a tournament takes the place of the attract loop, and is not forgotten when nobody plays', async () => {
  const { app, clock, files, stackNow } = await atKiosk({
    files: { tournament: sampleFile('tournament.v1') },
  });
  app.stack.top.seatNextHeat();
  await clock.advanceAsync(HOUR_MS);
  expect(stackNow()).toEqual(['Kiosk', 'TournamentActivity', 'LobbyActivity']);
  app.saved.tournament.setState(null, true);
  await clock.advanceAsync(0);
  expect([stackNow(), files.tournament]).toEqual([['Kiosk', 'Attract'], undefined]);
});

test('the café’s name and its line for tonight stand on the table', async () => {
  const { app, tell } = await atKiosk();
  expect(app.cafe.getState()).toBeNull();
  tell({ settings: { ...SETTINGS, cafeName: 'Kočka', tonight: 'Quiz at eight' } });
  expect(app.cafe.getState()).toEqual({ name: 'Kočka', tonight: 'Quiz at eight', logoUrl: null });
});
