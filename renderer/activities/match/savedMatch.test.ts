import { expect, test } from 'vitest';
import { FLAT } from '../../../engine/cloth/cloth.ts';
import { parseMove } from '../../../engine/cloth/notation.ts';
import { LONGEST_LOG } from '../../../engine/formats/cutOffMatch.ts';
import { COUNTDOWN_MS } from '../../../engine/match/match.ts';
import { scoresOfPeople } from '../../../engine/match/points.ts';
import { replay } from '../../../engine/match/reducer.ts';
import { STANDARD } from '../../../engine/match/settings.ts';
import { testApp } from '../../app/testing/testApp.ts';
import { BOT, person } from '../../seats/participant.ts';
import { matchToResume } from './savedMatch.ts';
import { lineupWith, openMatch } from './testing/testMatch.ts';

async function open(options, files = {}) {
  const world = testApp({ files });
  const saved = await world.app.saved.match.load();
  const opened = openMatch(options(saved), world);
  const giveUpAll = () => opened.devices().map((_, seat) => opened.act(seat, { type: 'giveUp' }));
  return { ...opened, giveUpAll };
}

function start(devices, { stars = [], variants } = {}) {
  const handicaps = stars.map((count) => ({ stars: count }));
  return open(() => ({ lineup: lineupWith(devices, { handicaps, variants }) }));
}

/** Starts another app on the files that this one has written so far. */
function cutAndResume({ files }, tellsMiceApart = true) {
  return open((saved) => matchToResume(saved, tellsMiceApart), { ...files });
}

test('a match cut off in mid-round, or in its check, goes on from the start of a round', async () => {
  const before = await start(['keyboard', 'touch'], { stars: [3, 5] });
  before.deal();
  before.giveUpAll();
  const fromCheck = await cutAndResume(before);
  before.send({ type: 'clearTable' });
  const atStart = before.match();
  expect(atStart).toMatchObject({ roundNumber: 2, players: [{ stars: 2 }, { stars: 4 }] });
  expect(fromCheck.match()).toEqual(atStart);

  before.deal();
  before.act(0, { type: 'move', move: parseMove('E1+') });
  const after = await cutAndResume(before);
  expect(after.match()).toEqual(atStart);
  expect(after.activity.options.lineup).toEqual(before.activity.options.lineup);
  expect(after.handAt(0).cloth).toEqual(FLAT);
  expect(after.table().timekeeper.now()).toBe(COUNTDOWN_MS);
});

test('a match that is cut off again and again is played to its end, with its whole log', async () => {
  let game = await start(['keyboard', null, null], { variants: { ...STANDARD, freshCards: true } });
  for (let cuts = 0; cuts < 100 && game.match().phase.name !== 'over'; cuts++) {
    game = await cutAndResume(game);
    if (game.match().phase.name === 'check') game.send({ type: 'clearTable' });
    if (game.match().phase.starter === 0) game.deal();
    game.clock.advance(70_000);
  }
  const { seed, match, log } = game.table();
  expect(match.phase.name).toBe('over');
  expect(replay(seed, match.settings, log)).toEqual(match);
  expect(game.files).toEqual({});
});

test('the check of the last round is shown again, with the cloths as they were', async () => {
  const before = await start(['keyboard', 'touch'], { stars: [1, 3] });
  before.deal();
  before.act(0, { type: 'move', move: parseMove('E1+') });
  before.giveUpAll();
  const { match, handAt } = await cutAndResume(before);
  expect(match().phase.check.result.winners).toEqual([1]);
  expect(handAt(0).folds).toBe(1);
});

test('mice and pads claim their seats in turn, whatever their numbers are now, and in their own time', async () => {
  const { table, seating, clock, devices, send } = await cutAndResume(
    await start(['mouse-1', 'pad-0', 'mouse-2', 'keyboard']),
  );
  clock.advance(600_000);
  expect(table().isPaused).toBe(true);

  const claims = ['mouse-2', 'mouse-2', 'keyboard', 'mouse-1'].map((one) => seating.offerSeat(one));
  expect([claims, table().isPaused]).toEqual([[true, false, false, true], true]);
  send({ type: 'handOver', seat: 1, controller: BOT });
  expect([devices(), table().isPaused]).toEqual([['mouse-2', null, 'mouse-1', 'keyboard'], false]);
});

test('seats follow whether mice can be told apart now, not whether they could then', async () => {
  const shared = await cutAndResume(await start(['mouse-1', 'mouse-2']), false);
  expect([shared.devices(), shared.table().isPaused]).toEqual([
    ['systemMouse', 'systemMouse'],
    false,
  ]);

  const apart = await cutAndResume(await start(['systemMouse', 'systemMouse']));
  expect(apart.table().absences).toHaveLength(2);
  apart.seating.shareSystemMouse();
  expect(apart.table().isPaused).toBe(false);
});

test('nobody waits for a player who is out', async () => {
  const before = await start(['mouse-1', 'keyboard', 'touch'], { stars: [1] });
  before.deal();
  before.giveUpAll();
  expect((await cutAndResume(before)).table().isPaused).toBe(false);
});

test('after a resume, a latecomer has none of the bot’s points, and whoever returns keeps theirs', async () => {
  const before = await start(['keyboard', null, null]);
  before.deal();
  before.fill(0);
  before.clock.advance(60_000);
  expect(
    before.match().phase.check.verdicts.filter(({ outcome }) => outcome === 'right'),
  ).toHaveLength(2);
  for (const seat of [1, 2]) before.send({ type: 'handOver', seat, controller: person('touch') });
  before.seating.setAway(0, true);

  const after = await cutAndResume(before);
  after.send({ type: 'handOver', seat: 0, controller: person('keyboard') });
  const { seed, settings, log } = after.table();
  expect(scoresOfPeople(seed, settings, log).map(Math.sign)).toEqual([1, 0, 0]);
});

test('a match among bots is not saved, and one that is left is erased', async () => {
  expect((await start([null, null])).files).toEqual({});
  const { activity, files } = await start(['keyboard', null]);
  expect(Object.keys(files)).toEqual(['match']);
  activity.leave();
  expect(files).toEqual({});
});

test('a match of more actions than a file holds is still saved, with its stars', async () => {
  const before = await start(['keyboard', 'touch']);
  before.deal();
  for (let count = 0; count <= LONGEST_LOG / 2; count++) {
    before.act(0, { type: 'move', move: parseMove('E1+') });
    before.act(0, { type: 'undo' });
  }
  before.fill(0);
  before.clock.advance(1000);
  before.send({ type: 'clearTable' });
  const after = await cutAndResume(before);
  expect(after.match()).toMatchObject({ roundNumber: 2, players: [{ stars: 3 }, { stars: 2 }] });
});
