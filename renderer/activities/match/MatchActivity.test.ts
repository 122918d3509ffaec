import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, test, vi } from 'vitest';
import { FLAT } from '../../../engine/cloth/cloth.ts';
import { turnOver } from '../../../engine/cloth/move.ts';
import { parseCloth, parseMove, parseMoves } from '../../../engine/cloth/notation.ts';
import { STANDARD } from '../../../engine/match/settings.ts';
import { participantsOf } from '../../app/activity.ts';
import { testApp } from '../../app/testing/testApp.ts';
import { MENU } from '../../input/policy.ts';
import { BOT_TAKES_OVER_MS } from '../../referee/liveMatch.ts';
import { HOLD_MS } from '../../referee/referee.ts';
import { isOnOffer } from '../../referee/seating.ts';
import { lineupOf, person } from '../../seats/participant.ts';
import { range } from '../../widgets/range.ts';
import { openReview } from '../review/openReview.ts';
import { soloSetup } from '../setup/setups.ts';
import { HOUR_MS, lineupWith, openMatch } from './testing/testMatch.ts';

const FOLD = { type: 'move', move: parseMove('E1+') };

/** It begins as the first card turns. */
function atTable(devices, handicaps = [], isUntimed = false) {
  const world = testApp();
  world.app.changePreferences({ isUntimed });
  const opened = openMatch({ lineup: lineupWith(devices, { handicaps }) }, world);
  opened.deal();
  return opened;
}

describe('an unplugged mouse', () => {
  test('pauses the match until a free one takes the seat, cloth untouched', () => {
    const { table, seating, act, devices, handAt } = atTable(['mouse-1', 'mouse-2']);
    act(1, FOLD);
    seating.unplug('mouse-2');
    expect([table().isPaused, seating.offerSeat('mouse-1')]).toEqual([true, false]);
    expect([seating.offerSeat('mouse-7'), table().isPaused]).toEqual([true, false]);
    expect(devices()).toEqual(['mouse-1', 'mouse-7']);
    expect(handAt(1).cloth).toEqual(parseCloth('E1+'));
  });

  test('is replaced by a bot after a wait, which plays on from that cloth', () => {
    const { table, match, seating, clock, act } = atTable(['mouse-1', 'mouse-2']);
    act(1, FOLD);
    seating.unplug('mouse-2');
    clock.advance(BOT_TAKES_OVER_MS - 1);
    expect(table().isPaused).toBe(true);
    clock.advance(60_000);
    expect(match().phase.round.serves.map(({ seat }) => seat)).toEqual([1]);
  });

  test('that had no seat changes nothing', () => {
    const { table, seating } = atTable(['mouse-1', null]);
    seating.unplug('mouse-9');
    expect(table().isPaused).toBe(false);
  });

  test('cannot press the button that gives its seat away, when it comes back', () => {
    const { activity, seating } = atTable(['mouse-1', 'mouse-2']);
    seating.unplug('mouse-2');
    expect(['mouse-1', 'mouse-3'].map((one) => activity.input.allows(one, MENU))).toEqual([
      true,
      false,
    ]);
  });
});

test('a seat obeys its own device, and nobody folds a bot’s cloth', () => {
  const { activity } = atTable(['mouse-1', 'pad-0', null]);
  const seatsOf = (device, type) =>
    [0, 1, 2].filter((seat) => activity.input.allows(device, { type, seat }));
  expect([
    seatsOf('mouse-1', 'cloth'),
    seatsOf('pad-0', 'cloth'),
    seatsOf('touch', 'cloth'),
  ]).toEqual([[0], [1], []]);
  expect([seatsOf('mouse-1', 'takeSeat'), seatsOf('pad-1', 'takeSeat')]).toEqual([[], [0, 1, 2]]);
});

test('of several empty seats, a device gets its own, or else one that had its like', () => {
  const { seating, devices } = atTable(['pad-0', 'pad-1', 'mouse-1']);
  for (const device of ['pad-0', 'pad-1', 'mouse-1']) seating.unplug(device);
  for (const device of ['mouse-2', 'pad-1', 'pad-3']) seating.offerSeat(device);
  expect(devices()).toEqual(['pad-3', 'pad-1', 'mouse-2']);
});

test('without the reader, the system’s pointer plays every mouse’s seat', () => {
  const { seating, devices } = atTable(['mouse-1', 'pad-0', 'mouse-2', null]);
  seating.shareSystemMouse();
  expect(devices()).toEqual(['systemMouse', 'pad-0', 'systemMouse', null]);
});

test('a bot’s seat is on offer between rounds only, and its bot then stops', () => {
  const { table, send, clock, deal, handAt } = atTable(['mouse-1', null]);
  expect(isOnOffer(table(), 1)).toBe(false);
  clock.advance(60_000);
  expect([isOnOffer(table(), 0), isOnOffer(table(), 1)]).toEqual([false, true]);

  send({ type: 'handOver', seat: 1, controller: person('mouse-2') });
  expect(table().log.at(-1)).toMatchObject({ type: 'handOver', seat: 1, to: 'person' });
  send({ type: 'clearTable' });
  deal();
  clock.advance(60_000);
  expect(handAt(1).cloth).toBe(FLAT);
});

test('the check that puts a person out waits for them, and then they fold on unscored', () => {
  const { table, match, send, clock, act, deal, handAt } = atTable(
    ['mouse-1', null, null],
    [{ stars: 1 }],
  );
  act(0, { type: 'serve' });
  clock.advance(600_000);
  expect([match().phase.name, match().roundNumber]).toEqual(['check', 1]);

  send({ type: 'clearTable' });
  deal();
  const logged = table().log.length;
  act(0, FOLD);
  act(0, { type: 'serve' });
  expect(handAt(0).cloth).toEqual(parseCloth('E1+'));
  send({ type: 'pause' });
  expect(table().log).toHaveLength(logged);
});

test('the rest can be skipped from the very check that puts the last person out', () => {
  const { match, send, clock, act } = atTable(['mouse-1', null, null], [{ stars: 1 }]);
  act(0, { type: 'serve' });
  clock.advance(600_000);
  send({ type: 'skipToEnd' });
  expect(match().phase.name).toBe('over');
});

test('the table hears when a head start ends, and a bot waits it out too', () => {
  const { table, clock, handAt } = atTable(
    ['mouse-1', 'mouse-2', null],
    [{ headStartSeconds: 10 }],
  );
  clock.advance(9999);
  expect([table().mayFold, handAt(2).folds]).toEqual([[true, false, false], 0]);
  clock.advance(1);
  expect(table().mayFold).toEqual([true, true, true]);
  clock.advance(5000);
  expect(handAt(2).folds).toBeGreaterThan(0);
});

test('a fold is news to its own seat alone, and a serve to the whole table', () => {
  const { activity, act, clock, handAt } = atTable(['mouse-1', null, null]);
  const onNews = vi.fn();
  activity.table.subscribe(onNews);
  act(0, FOLD);
  while (handAt(1).folds + handAt(2).folds === 0) clock.advance(50);
  expect([handAt(0).folds, onNews.mock.calls.length]).toEqual([1, 0]);
  act(0, { type: 'serve' });
  expect(onNews).toHaveBeenCalledOnce();
});

describe('the pause menu', () => {
  test('holds the match for as long as it is open, and opens only once', () => {
    const { table, system, pressEscape, stackNow, pointerLock } = atTable(['keyboard', null]);
    pointerLock.free();
    system.setState({ isHidden: true });
    expect([stackNow(), table().isPaused]).toEqual([['MatchActivity', 'PauseMenu'], true]);
    pressEscape();
    expect([stackNow(), table().isPaused]).toEqual([['MatchActivity'], false]);
  });

  test('closes only when the mice have their cursors back', () => {
    const { app, table, pointerLock } = atTable(['mouse-1', 'mouse-2']);
    pointerLock.free();
    const hold = vi.spyOn(pointerLock, 'hold').mockResolvedValueOnce();
    app.stack.back(null);
    expect([hold.mock.calls.length, table().isPaused]).toEqual([1, true]);
    app.stack.back(null);
    expect(table().isPaused).toBe(false);
  });
});

describe('untimed play', () => {
  const untimedTable = (devices) => atTable(devices, [], true);

  test('bots fold, but serve only after the slowest person, who keeps every star', () => {
    const { match, clock, fill, handAt } = untimedTable(['mouse-1', 'mouse-2', null, null]);
    fill(0);
    clock.advance(HOUR_MS);
    expect(handAt(2).folds).toBeGreaterThan(0);
    expect(match().phase.round.serves).toHaveLength(1);

    fill(1);
    clock.advance(HOUR_MS);
    const [first, second, ...bots] = match().phase.check.verdicts;
    expect([first.outcome, second.outcome]).toEqual(['right', 'right']);
    expect(bots.map(({ starChange }) => starChange).sort()).toEqual([-1, 0]);
  });

  test('bots race again as soon as it is switched off', () => {
    const { app, match, clock } = untimedTable(['mouse-1', null, null]);
    clock.advance(HOUR_MS);
    app.changePreferences({ isUntimed: false });
    expect(match().phase.name).toBe('folding');
    clock.advance(HOUR_MS);
    expect(match().phase.check.verdicts[0].outcome).toBe('noToken');
  });

  test('solo has a fold limit in place of its clock, but a rematch has the rules as chosen', () => {
    const world = testApp();
    world.app.changePreferences({ isUntimed: true });
    const { activity, match } = openMatch(
      { lineup: lineupOf(soloSetup({ kind: 'person', name: '' }, {})) },
      world,
    );
    expect(match().settings).toMatchObject({
      timeLimitSeconds: null,
      foldLimit: { kind: 'overPar' },
    });

    world.app.changePreferences({ isUntimed: false });
    activity.rematch();
    expect(world.app.stack.top.table.getState().settings).toMatchObject({
      timeLimitSeconds: 60,
      foldLimit: null,
    });
  });

  test('no bot takes the seat of an unplugged mouse', () => {
    const { table, clock, seating } = untimedTable(['mouse-1', 'mouse-2']);
    seating.unplug('mouse-2');
    clock.advance(HOUR_MS);
    expect(table().participants[1].controller.kind).toBe('person');
  });
});

describe('a review', () => {
  /** A person with a pad, among three bots, has given up the first round and asks to be shown. */
  async function reviewAtTheCheck() {
    const opened = atTable([null, null, null, 'pad-0']);
    opened.act(3, { type: 'giveUp' });
    opened.clock.advance(60_000);
    const { match, participants } = opened.table();
    const played = {
      card: match.phase.round.card,
      menu: match.menu,
      participants,
      seat: 3,
      hand: opened.handAt(3),
    };
    await openReview(opened.app, played, 'pad-0');
    return opened;
  }

  test('is waited for, and the player’s cursor keeps its seat', async () => {
    const { app, clock, match, stackNow } = await reviewAtTheCheck();
    clock.advance(HOUR_MS);
    expect([match().phase.name, stackNow().at(-1)]).toEqual(['check', 'ReviewActivity']);
    expect(participantsOf(app.view.getState())[0]).toMatchObject({
      hem: 3,
      controller: { device: 'pad-0' },
    });
  });

  test('gives the table back when its player is gone and the bots play on', async () => {
    const { app, clock, match, stackNow } = await reviewAtTheCheck();
    app.input.seats.unplug('pad-0');
    while (match().roundNumber === 1) clock.advance(100);
    expect([stackNow(), app.view.getState().mats.length]).toEqual([['MatchActivity'], 4]);
  });
});

test('an old match that something still holds does not keep the later ones alive', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const { app, activity: first } = openMatch({ lineup: lineupWith(['keyboard', null]) });
  const later = range(1, 40).map(() => {
    app.stack.top.rematch();
    return new WeakRef(app.stack.top);
  });
  // A WeakRef holds its target until the task ends.
  await new Promise(setImmediate);
  collectGarbage();
  // V8's optimiser may hold a few of its own accord. A chain would hold all forty.
  expect(later.filter((match) => match.deref()).length).toBeLessThan(20);
  expect(first).not.toBe(app.stack.top);
});

test('Rematch, pressed twice before the screen changes, starts one match', () => {
  const { app, activity, clock } = openMatch({ lineup: lineupWith([null, null]) });
  activity.rematch();
  activity.rematch();
  app.stack.top.leave();
  expect([app.stack.all, clock.timers.size]).toEqual([[], 0]);
});

describe('a slip costs nothing', () => {
  test('a flat cloth is not served, also when it is turned over or folded and opened', () => {
    const { match, act, clock, handAt } = atTable(['keyboard', 'touch', 'pad-0']);
    act(1, { type: 'move', move: turnOver(FLAT) });
    act(2, FOLD);
    act(2, { type: 'undo' });
    for (const seat of [0, 1, 2]) act(seat, { type: 'serve' });
    clock.advance(1000);
    expect([match().phase.round.serves, handAt(1).history.length]).toEqual([[], 1]);
  });

  test('only whoever was still folding has late presses at the check', () => {
    const { app, clock, fill, match } = atTable(['pad-0', 'keyboard']);
    fill(0);
    clock.advance(HOLD_MS);
    const areLate = () =>
      ['pad-0', 'keyboard'].map((device) => app.input.latePresses.isLate(device, clock.now()));
    expect([match().phase.name, areLate()]).toEqual(['check', [false, true]]);
    clock.advance(1000);
    expect(areLate()).toEqual([false, false]);
  });

  test('a machine that sleeps in mid-round comes back paused, with the round’s time', () => {
    const variants = { ...STANDARD, timeLimitSeconds: 30 };
    const { clock, deal, table, stackNow } = openMatch({
      lineup: lineupWith(['keyboard'], { variants }),
    });
    deal();
    const before = table().timekeeper.now();
    clock.time += 60_000;
    clock.advance(0);
    expect([stackNow().at(-1), table().match.phase.name, table().timekeeper.now()]).toEqual([
      'PauseMenu',
      'folding',
      before,
    ]);
  });
});

test('“No folds left” goes when Undo gives a fold back', () => {
  const variants = { ...STANDARD, foldLimit: { kind: 'overPar', folds: 0 } };
  const { deal, act, table, handAt } = openMatch({
    lineup: lineupWith(['keyboard'], { variants }),
  });
  deal();
  for (const move of parseMoves('E1+ E1+ E1+ S1+ S1+ S1+')) act(0, { type: 'move', move });
  const [refused, folds] = [table().refusedFolds[0], handAt(0).folds];
  act(0, { type: 'undo' });
  expect([refused > 0, handAt(0).folds, table().refusedFolds[0]]).toEqual([
    true,
    folds - 1,
    undefined,
  ]);
});

test('a Family game that ends with no star is not celebrated', () => {
  const variants = { ...STANDARD, timeLimitSeconds: 30, familyRounds: 1 };
  const { deal, act, send, sounds, activity } = openMatch({
    lineup: lineupWith(['keyboard'], { variants }),
  });
  deal();
  act(0, { type: 'giveUp' });
  send({ type: 'clearTable' });
  expect([activity.view.getState().cutscene.name, sounds.at(-1).type]).toEqual([
    'loss',
    'noWinner',
  ]);
});
