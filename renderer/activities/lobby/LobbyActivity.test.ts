import { describe, expect, test } from 'vitest';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { LESSONS } from '../../../engine/practice/lessons.ts';
import { DialogActivity } from '../../app/dialogs/dialog.tsx';
import { testApp } from '../../app/testing/testApp.ts';
import { MENU } from '../../input/policy.ts';
import { BOT, person } from '../../seats/participant.ts';
import { range } from '../../widgets/range.ts';
import { Home } from '../home/Home.tsx';
import { LessonsActivity } from '../lessons/LessonsActivity.tsx';
import { playerOf } from '../match/testing/testMatch.ts';

function inLobby(...devices) {
  const world = testApp();
  const lobby = new Home(world.app).newLobby();
  world.app.stack.open(lobby);
  world.pointerLock.hold();
  for (const device of devices) world.app.input.seats.offerSeat(device);
  const getReady = () => devices.map((_, seat) => lobby.change(seat, { isReady: true }));
  return { ...world, lobby, getReady };
}

test('the match starts a moment after all are ready, but not from under a dialog', () => {
  const { app, clock, getReady, stackNow } = inLobby('mouse-1', 'pad-0');
  getReady();
  app.stack.open(new DialogActivity(app.stack, () => null, 'pad-0'));
  clock.advance(10_000);
  app.stack.back('pad-0');
  clock.advance(1999);
  expect(stackNow()).toEqual(['LobbyActivity']);
  clock.advance(1);
  expect(stackNow()).toEqual(['LobbyActivity', 'MatchActivity']);
});

test('the seats come back from a match as they were at its end', () => {
  const { app, lobby, clock, getReady } = inLobby('mouse-1', 'pad-0');
  getReady();
  clock.advance(2000);
  app.stack.top.table.getState().send({ type: 'handOver', seat: 1, controller: BOT });
  app.stack.top.leave();
  expect(lobby.seats.getState()).toMatchObject([
    { controller: person('mouse-1'), isReady: false },
    { controller: BOT },
    null,
    null,
    null,
  ]);
});

test('a pause menu is its opener’s, until that device is unplugged', () => {
  const { app, clock, getReady, stackNow } = inLobby('pad-0', 'pad-1');
  getReady();
  clock.advance(2000);
  app.stack.back('pad-1');
  app.stack.back('pad-0');
  expect([stackNow().at(-1), app.stack.top.input.allows('pad-0', MENU)]).toEqual([
    'PauseMenu',
    false,
  ]);

  app.input.seats.unplug('pad-1');
  expect(app.input.seats.offerSeat('pad-2')).toBe(true);
  expect([stackNow().at(-1), app.stack.top.input.allows('pad-0', MENU)]).toEqual([
    'PauseMenu',
    true,
  ]);
});

test('neither Start nor Esc empties the lobby, and mice are read only while it is open', () => {
  const { app, lobby, listeners, pointerLock, stackNow } = inLobby('pad-0');
  app.stack.back('pad-0');
  expect([stackNow(), 'mice' in listeners]).toEqual([['LobbyActivity'], true]);
  app.stack.back(null);
  expect(stackNow()).toEqual(['LobbyActivity', 'DialogActivity']);
  app.stack.back(null);
  expect([stackNow(), lobby.hasPeople]).toEqual([['LobbyActivity'], true]);
  lobby.leaveSeat(0);
  app.stack.back(null);
  expect([stackNow(), 'mice' in listeners, pointerLock.isHeld()]).toEqual([[], false, false]);
});

test('a mouse at the far side of a flat screen stays turned during a lesson', () => {
  const { app, lobby } = inLobby();
  app.changePreferences({ isTableTop: true });
  lobby.sitDown('mouse-1', 2);
  app.stack.open(new LessonsActivity(app, { lessons: LESSONS, first: LESSONS[0] }));
  expect(['mouse-1', 'mouse-2'].map((device) => app.input.seats.turnsOf(device))).toEqual([2, 0]);
});

describe('more people than seats', () => {
  const FIVE = ['mouse-1', 'mouse-2', 'mouse-3', 'mouse-4', 'mouse-5'];
  const queueOf = ({ party }) => party.queue.waiters.getState().map(({ device }) => device);

  test('a sixth mouse joins the queue once, is told so for a while, and gets the next free seat', () => {
    const { lobby, clock } = inLobby(...FIVE, 'mouse-6', 'mouse-6', 'pad-0', 'mouse-5');
    expect([queueOf(lobby), lobby.isTurningAway.getState()]).toEqual([['mouse-6', 'pad-0'], true]);
    clock.advance(4000);
    lobby.leaveSeat(2);
    expect([
      lobby.seats.getState()[2].controller.device,
      queueOf(lobby),
      lobby.isTurningAway.getState(),
    ]).toEqual(['mouse-6', ['pad-0'], false]);
  });

  test('a rematch seats the queue in place of whoever went out first', () => {
    const { app, lobby, clock } = inLobby(...FIVE, 'mouse-6');
    for (const seat of FIVE.keys())
      lobby.change(seat, { isReady: true, stars: 1, name: `Name ${seat}` });
    clock.advance(2000);
    app.input.seats.offerSeat('pad-0');
    const table = playerOf(app.stack.top, clock);
    table.send({ type: 'nameStarter', seat: 0 });
    for (const stillIn of [[0, 1, 2, 4], [0, 2, 4], [0, 2], [2]]) {
      table.deal();
      for (const seat of stillIn) table.fill(seat);
      clock.advance(100);
      table.send({ type: 'clearTable' });
    }
    table.activity.rematch();
    expect(playerOf(app.stack.top, clock).devices()).toEqual([
      'mouse-1',
      'pad-0',
      'mouse-3',
      'mouse-6',
      'mouse-5',
    ]);
    expect(lobby.party.queue.waiters.getState().map(({ name }) => name)).toEqual([
      'Name 3',
      'Name 1',
    ]);
  });
});

test('names and seats outlast the lobby, and a match that is left for the title screen', () => {
  const world = testApp();
  const { stack, input } = world.app;
  const home = new Home(world.app);
  const first = home.newLobby();
  stack.open(first);
  world.pointerLock.hold();
  first.sitDown('mouse-1', 3);
  first.sitDown('touch', 1);
  for (const seat of [1, 3]) first.change(seat, { name: `Name ${seat}`, isReady: true });
  world.clock.advance(2000);
  stack.leave(first);

  const second = home.newLobby();
  stack.open(second);
  for (const device of ['mouse-2', 'mouse-1']) input.seats.offerSeat(device);
  expect(
    second.seats
      .getState()
      .map((player) => player && [player.name, player.controller.device, player.isReady]),
  ).toEqual([
    ['', 'mouse-2', false],
    ['Name 1', 'touch', false],
    null,
    ['Name 3', 'mouse-1', false],
    null,
  ]);
});

test.each([
  [1280, 720],
  [720, 1280],
])(
  'at a flat screen of %i×%i, everybody plays at the edge where they sat down',
  (width, height) => {
    for (let taken = 1; taken < 2 ** MOST_SEATS; taken++) {
      const { app, lobby, clock, system, stackNow } = inLobby();
      const seats = range(0, MOST_SEATS - 1).filter((seat) => taken & (1 << seat));
      system.setState({ width, height });
      app.changePreferences({ isTableTop: true });
      for (const seat of seats) {
        lobby.sitDown(`pad-${seat}`, seat);
        lobby.change(seat, { isReady: true });
      }
      const edges = () => seats.map((seat) => app.input.seats.turnsOf(`pad-${seat}`));
      const before = edges();
      clock.advance(2000);
      expect([stackNow().at(-1), edges()], `seats ${seats}`).toEqual(['MatchActivity', before]);
    }
  },
);
