import { expect, test } from 'vitest';
import { FLAT } from '../../engine/cloth/cloth.ts';
import { parseMove } from '../../engine/cloth/notation.ts';
import { CUT_OFF_FORMAT } from '../../engine/formats/cutOffMatch.ts';
import { COUNTDOWN_MS } from '../../engine/match/match.ts';
import { replay } from '../../engine/match/reducer.ts';
import { STANDARD } from '../../engine/match/settings.ts';
import { FakeClock } from '../referee/testing/fakeClock.ts';
import { awaitClaims, cutOffMatchOf, lineupToResume } from './cutOffMatch.ts';
import { newGuest } from './guests.ts';
import { Session } from './session.ts';

function open(lineup, past) {
  const clock = new FakeClock();
  const ignore = () => {};
  const options = { seed: past?.seed ?? 5, asksWhoCooked: false, past, clock };
  const session = new Session({ ...options, lineup, onChange: ignore, onRefusal: ignore });
  const { referee, seating } = session;
  const act = (seat, action) => referee.submit(seat, action, clock.now());
  const deal = () => {
    act(referee.match.phase.starter, { type: 'pick', pile: 'basic' });
    clock.advance(COUNTDOWN_MS);
  };
  const giveUpAll = () => seating.guests.map((_, seat) => act(seat, { type: 'giveUp' }));
  const devices = () => seating.guests.map(({ device }) => device);
  return { session, referee, seating, clock, act, deal, giveUpAll, devices };
}

/** Each seat is a device's, or with null a bot's. */
function start(devices, { stars = [], variants = STANDARD } = {}) {
  const guests = devices.map((device, hem) => ({
    ...newGuest({ kind: device ? 'person' : 'bot', name: `Guest ${hem}` }, hem, device),
    stars: stars[hem] ?? 3,
  }));
  return open({ guests, botGrade: 'chef', variants });
}

function cutAndResume({ session }, tellsMiceApart = true) {
  const { value } = CUT_OFF_FORMAT.read(CUT_OFF_FORMAT.write(cutOffMatchOf(session, 'lobby')));
  const resumed = open(lineupToResume(value, tellsMiceApart), value);
  awaitClaims(resumed.session);
  return resumed;
}

test('a match cut off in mid-round, or in its check, goes on from the start of a round', () => {
  const before = start(['keyboard', 'touch'], { stars: [3, 5] });
  before.deal();
  before.giveUpAll();
  const fromCheck = cutAndResume(before);
  before.referee.clearTable();
  const atStart = before.referee.match;
  expect(atStart).toMatchObject({ roundNumber: 2, players: [{ stars: 2 }, { stars: 4 }] });
  expect(fromCheck.referee.match).toEqual(atStart);

  before.deal();
  before.act(0, { type: 'move', move: parseMove('E1+') });
  const after = cutAndResume(before);
  expect(after.referee.match).toEqual(atStart);
  expect(after.session.lineup).toEqual(before.session.lineup);
  expect(after.session.handsAt(0).hand.getState().cloth).toEqual(FLAT);
  expect(after.referee.now()).toBe(COUNTDOWN_MS);
});

test('a match that is cut off again and again is played to its end, with its whole log', () => {
  let table = start(['keyboard', null, null], { variants: { ...STANDARD, freshCards: true } });
  for (let cuts = 0; cuts < 100 && table.referee.match.phase.name !== 'over'; cuts++) {
    table = cutAndResume(table);
    if (table.referee.match.phase.name === 'check') table.referee.clearTable();
    if (table.referee.match.phase.starter === 0) table.deal();
    table.clock.advance(70_000);
  }
  const { match, log } = table.referee;
  expect(match.phase.name).toBe('over');
  expect(replay(table.session.seed, match.settings, log)).toEqual(match);
  expect(cutOffMatchOf(table.session, 'lobby')).toBeNull();
});

test('the check of the last round is shown again, with the cloths as they were', () => {
  const before = start(['keyboard', 'touch'], { stars: [1, 3] });
  before.deal();
  before.act(0, { type: 'move', move: parseMove('E1+') });
  before.giveUpAll();
  const { referee, session } = cutAndResume(before);
  expect(referee.match.phase.check.result.winners).toEqual([1]);
  expect(session.handsAt(0).hand.getState().folds).toBe(1);
});

test('mice and pads claim their seats in turn, whatever their numbers are now, and in their own time', () => {
  const { referee, seating, clock, devices } = cutAndResume(
    start(['mouse-1', 'pad-0', 'mouse-2', 'keyboard']),
  );
  clock.advance(600_000);
  expect(referee.isPaused).toBe(true);
  const claims = ['mouse-2', 'mouse-2', 'keyboard', 'mouse-1'].map((one) => seating.reclaim(one));
  expect([claims, referee.isPaused]).toEqual([[true, false, false, true], true]);
  seating.giveToBot(1);
  expect([devices(), referee.isPaused]).toEqual([['mouse-2', null, 'mouse-1', 'keyboard'], false]);
});

test('seats follow whether mice can be told apart now, not whether they could then', () => {
  const shared = cutAndResume(start(['mouse-1', 'mouse-2']), false);
  expect([shared.devices(), shared.referee.isPaused]).toEqual([
    ['systemMouse', 'systemMouse'],
    false,
  ]);

  const apart = cutAndResume(start(['systemMouse', 'systemMouse']));
  expect(apart.seating.absences).toHaveLength(2);
  apart.seating.shareSystemMouse();
  expect(apart.referee.isPaused).toBe(false);
});

test('nobody waits for a player who is out', () => {
  const before = start(['mouse-1', 'keyboard', 'touch'], { stars: [1] });
  before.deal();
  before.giveUpAll();
  expect(cutAndResume(before).referee.isPaused).toBe(false);
});

test('a match among bots is not saved', () => {
  expect(cutOffMatchOf(start([null, null]).session, 'title')).toBeNull();
});
