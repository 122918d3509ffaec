import { describe, expect, test } from 'vitest';
import { FLAT } from '../../engine/cloth/cloth.ts';
import { parseCloth, parseMove } from '../../engine/cloth/notation.ts';
import { COUNTDOWN_MS } from '../../engine/match/match.ts';
import { STANDARD } from '../../engine/match/settings.ts';
import { FakeClock } from '../referee/testing/fakeClock.ts';
import { newGuest } from './guests.ts';
import { BOT_TAKES_OVER_MS } from './seating.ts';
import { Session } from './session.ts';

const FOLD = { type: 'move', move: parseMove('E1+') };

/** Each seat is a device's, or with null a bot's. It begins as the first card turns. */
function atTable(devices, handicaps = []) {
  const clock = new FakeClock();
  const guests = devices.map((device, hem) => ({
    ...newGuest({ kind: device ? 'person' : 'bot', name: '' }, hem, device),
    ...handicaps[hem],
  }));
  const news = { count: 0 };
  const lineup = { guests, botGrade: 'chef', variants: STANDARD };
  const session = new Session({
    lineup,
    seed: 1,
    asksWhoCooked: true,
    clock,
    onChange: () => news.count++,
    onRefusal: () => {},
  });
  const { referee, seating } = session;
  const act = (seat, action) => session.handsAt(seat).act(action, clock.now());
  const deal = () => {
    referee.submit(referee.match.phase.starter, { type: 'pick', pile: 'basic' }, clock.now());
    clock.advance(COUNTDOWN_MS);
  };
  referee.nameStarter(0);
  deal();
  return {
    session,
    referee,
    seating,
    clock,
    news,
    act,
    deal,
    devicesNow: () => seating.guests.map(({ device }) => device),
  };
}

describe('an unplugged mouse', () => {
  test('pauses the match until a free one takes the seat, cloth untouched', () => {
    const { session, referee, seating, act, devicesNow } = atTable(['mouse-1', 'mouse-2']);
    act(1, FOLD);
    session.unplug('mouse-2');
    expect([referee.isPaused, seating.reclaim('mouse-1')]).toEqual([true, false]);
    expect([seating.reclaim('mouse-7'), referee.isPaused]).toEqual([true, false]);
    expect(devicesNow()).toEqual(['mouse-1', 'mouse-7']);
    expect(referee.match.players[1].hand.cloth).toEqual(parseCloth('E1+'));
  });

  test('is replaced by a bot after a wait, which plays on from that cloth', () => {
    const { session, referee, clock, act } = atTable(['mouse-1', 'mouse-2']);
    act(1, FOLD);
    session.unplug('mouse-2');
    clock.advance(BOT_TAKES_OVER_MS - 1);
    expect(referee.isPaused).toBe(true);
    clock.advance(60_000);
    expect(referee.match.phase.round.serves.map(({ seat }) => seat)).toEqual([1]);
  });

  test('does not lift a pause of the menu, which anybody may then drive', () => {
    const { session, referee, seating } = atTable(['mouse-1', 'mouse-2']);
    session.setPauseMenu({ driver: 'mouse-2' });
    session.unplug('mouse-2');
    seating.reclaim('mouse-3');
    expect([referee.isPaused, session.pauseMenu]).toEqual([true, { driver: null }]);
  });

  test('that had no seat changes nothing', () => {
    const { session, referee } = atTable(['mouse-1', null]);
    session.unplug('mouse-9');
    expect(referee.isPaused).toBe(false);
  });
});

test('of several empty seats, a device gets its own, or else one that had its like', () => {
  const { session, seating, devicesNow } = atTable(['pad-0', 'pad-1', 'mouse-1']);
  for (const device of ['pad-0', 'pad-1', 'mouse-1']) session.unplug(device);
  for (const device of ['mouse-2', 'pad-1', 'pad-3']) seating.reclaim(device);
  expect(devicesNow()).toEqual(['pad-3', 'pad-1', 'mouse-2']);
});

test('without the reader, the system’s pointer plays every mouse’s seat', () => {
  const { seating, devicesNow } = atTable(['mouse-1', 'pad-0', 'mouse-2', null]);
  seating.shareSystemMouse();
  expect(devicesNow()).toEqual(['systemMouse', 'pad-0', 'systemMouse', null]);
});

test('a bot’s seat is on offer between rounds only, and its bot then stops', () => {
  const { session, referee, seating, clock, deal } = atTable(['mouse-1', null]);
  expect(session.isOnOffer(1)).toBe(false);
  clock.advance(60_000);
  expect([session.isOnOffer(0), session.isOnOffer(1)]).toEqual([false, true]);
  seating.giveToPerson(1, 'mouse-2');
  referee.clearTable();
  deal();
  clock.advance(60_000);
  expect(referee.match.players[1].hand.cloth).toBe(FLAT);
});

test('the check that puts a person out waits for them, and then they fold on unscored', () => {
  const { session, referee, clock, act, deal } = atTable(['mouse-1', null, null], [{ stars: 1 }]);
  act(0, { type: 'serve' });
  clock.advance(600_000);
  expect([referee.match.phase.name, referee.match.roundNumber]).toEqual(['check', 1]);
  referee.clearTable();
  deal();

  const { log } = referee;
  const logged = log.length;
  act(0, FOLD);
  act(0, { type: 'serve' });
  expect(session.handsAt(0).mat.pose.cloth).toEqual(parseCloth('E1+'));
  expect(log).toHaveLength(logged);
});

test('the rest can be skipped from the very check that puts the last person out', () => {
  const { referee, clock, act } = atTable(['mouse-1', null, null], [{ stars: 1 }]);
  act(0, { type: 'serve' });
  clock.advance(600_000);
  referee.skipToEnd();
  expect(referee.match.phase.name).toBe('over');
});

test('the table hears when a head start ends, and a bot waits it out too', () => {
  const { session, referee, clock, news } = atTable(
    ['mouse-1', 'mouse-2', null],
    [{ headStartSeconds: 10 }],
  );
  const mayFold = () => [0, 1].map((seat) => session.handsAt(seat).mayFold());
  clock.advance(9999);
  const heard = news.count;
  expect([mayFold(), referee.match.players[2].hand.folds]).toEqual([[true, false], 0]);
  clock.advance(1);
  expect([mayFold(), news.count]).toEqual([[true, true], heard + 1]);
  clock.advance(5000);
  expect(referee.match.players[2].hand.folds).toBeGreaterThan(0);
});

test('a fold is news to its own seat alone, and a serve to the whole table', () => {
  const { session, news, act, clock } = atTable(['mouse-1', null, null]);
  const foldsAt = (seat) => session.handsAt(seat).hand.getState().folds;
  const before = news.count;
  act(0, FOLD);
  while (foldsAt(1) + foldsAt(2) === 0) clock.advance(50);
  expect([foldsAt(0), news.count]).toEqual([1, before]);
  act(0, { type: 'serve' });
  expect(news.count).toBe(before + 1);
});
