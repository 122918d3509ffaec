import { expect, test } from 'vitest';
import { LESSONS } from '../../../engine/practice/lessons.ts';
import { DialogActivity } from '../../app/dialogs/dialog.tsx';
import { testApp } from '../../app/testing/testApp.ts';
import { MENU } from '../../input/policy.ts';
import { BOT, person } from '../../seats/participant.ts';
import { Home } from '../home/Home.tsx';
import { LessonsActivity } from '../lessons/LessonsActivity.tsx';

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
  app.stack.top.input.seating.giveToBot(1);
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

test('a pad’s Start does not empty the lobby, and mice are read only while it is open', () => {
  const { app, listeners, pointerLock, stackNow } = inLobby('pad-0');
  app.stack.back('pad-0');
  expect([stackNow(), 'mice' in listeners]).toEqual([['LobbyActivity'], true]);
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
