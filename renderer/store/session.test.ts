import { describe, expect, test } from 'vitest';
import { FLAT } from '../../engine/cloth/cloth.ts';
import { parseCloth, parseMove } from '../../engine/cloth/notation.ts';
import { DEFAULT_PREFERENCES } from '../../engine/formats/preferences.ts';
import { COUNTDOWN_MS } from '../../engine/match/match.ts';
import { STANDARD } from '../../engine/match/settings.ts';
import { shortestFolds } from '../../engine/puzzle/search.ts';
import { FakeClock } from '../referee/testing/fakeClock.ts';
import { lineupOf, newGuest } from './guests.ts';
import { BOT_TAKES_OVER_MS } from './seating.ts';
import { Session } from './session.ts';
import { soloSetup } from './setups.ts';

const FOLD = { type: 'move', move: parseMove('E1+') };

/** Each seat is a device's, or with null a bot's. It begins as the first card turns. */
function atTable(devices, handicaps = [], isUntimed = false) {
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
    isUntimed,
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

describe('untimed play', () => {
  const HOUR_MS = 3_600_000;
  const untimedTable = (devices) => atTable(devices, [], true);

  test('bots fold, but serve only after the slowest person, who keeps every star', () => {
    const { referee, clock, act } = untimedTable(['mouse-1', 'mouse-2', null, null]);
    const fill = (seat) => {
      for (const move of shortestFolds(FLAT, referee.match.phase.round.card.order))
        act(seat, { type: 'move', move });
      act(seat, { type: 'serve' });
    };
    fill(0);
    clock.advance(HOUR_MS);
    expect(referee.match.players[2].hand.folds).toBeGreaterThan(0);
    expect(referee.match.phase.round.serves).toHaveLength(1);
    fill(1);
    clock.advance(HOUR_MS);
    const [first, second, ...bots] = referee.match.phase.check.verdicts;
    expect([first.outcome, second.outcome]).toEqual(['right', 'right']);
    expect(bots.map(({ starChange }) => starChange).sort()).toEqual([-1, 0]);
  });

  test('bots race again as soon as it is switched off', () => {
    const { referee, clock } = untimedTable(['mouse-1', null, null]);
    clock.advance(HOUR_MS);
    referee.setPatient(false);
    expect(referee.match.phase.name).toBe('folding');
    clock.advance(HOUR_MS);
    expect(referee.match.phase.check.verdicts[0].outcome).toBe('noToken');
  });

  test('solo has a fold limit in place of its clock, but a rematch has the rules as chosen', () => {
    const lineup = lineupOf(soloSetup(DEFAULT_PREFERENCES, false));
    const session = new Session({
      lineup,
      seed: 1,
      asksWhoCooked: false,
      isUntimed: true,
      clock: new FakeClock(),
    });
    expect(session.referee.match.settings).toMatchObject({
      timeLimitSeconds: null,
      foldLimit: { kind: 'overPar' },
    });
    expect(session.lineup.variants).toEqual(lineup.variants);
  });

  test('"Who cooked?" waits, and lots are not drawn in the past once it stops waiting', () => {
    const clock = new FakeClock();
    const lineup = lineupOf(DEFAULT_PREFERENCES.setup);
    const { referee } = new Session({
      lineup,
      seed: 1,
      asksWhoCooked: true,
      isUntimed: true,
      clock,
      onChange: () => {},
    });
    clock.advance(HOUR_MS);
    expect(referee.match.phase.name).toBe('asking');
    referee.setPatient(false);
    clock.advance(1);
    expect(referee.log).toEqual([{ type: 'tick', at: HOUR_MS }]);
  });

  test('no bot takes the seat of an unplugged mouse', () => {
    const { session, clock, seating } = untimedTable(['mouse-1', 'mouse-2']);
    session.unplug('mouse-2');
    clock.advance(HOUR_MS);
    expect(seating.guests[1].kind).toBe('person');
  });
});
