import { expect, test } from 'vitest';
import { parseMoves } from '../../../engine/cloth/notation.ts';
import { COUNTDOWN_MS } from '../../../engine/match/match.ts';
import { PENALTY_MS, RUSH_MS, rushCards, seedOfDay } from '../../../engine/practice/rush.ts';
import { foldAndServe, testApp } from '../../app/testing/testApp.ts';
import { DOUBLE_PRESS_MS } from '../../input/controls.ts';
import { RushActivity } from './RushActivity.tsx';

function running() {
  const world = testApp();
  const { app, clock } = world;
  const activity = new RushActivity(app, 'today');
  app.stack.open(activity);
  expect([activity.cloth.mayFold(), app.input.seats.isRoundOn]).toEqual([false, true]);
  clock.advance(COUNTDOWN_MS);
  const rush = () => activity.state.getState().rush;
  const serve = (moves = rush().round.card.solution) =>
    foldAndServe(activity.cloth, moves, clock.now());
  return { ...world, activity, rush, serve };
}

test('a rush counts in, deals card after card, ticks, and ends after three minutes', () => {
  const { app, activity, rush, serve, clock, sounds } = running();
  serve();
  serve(parseMoves('E1+'));
  activity.cloth.act({ type: 'undo' }, clock.now());
  serve();
  clock.advance(RUSH_MS - PENALTY_MS.wrong - 1);
  expect(rush().phase).toBe('running');

  clock.advance(1);
  expect([rush().phase, rush().score, activity.cloth.mayFold()]).toEqual(['over', 2, false]);
  expect(rush().misses.map(({ card }) => card)).toEqual([rushCards(seedOfDay('2027-01-01'))[2]]);
  expect(app.saved.progress.rush).toMatchObject({ best: 2, day: { date: '2027-01-01', best: 2 } });
  const cues = sounds
    .map(({ type }) => type)
    .filter((type) => /count|reveal|right|wrong|Tick|Win/.test(type));
  expect(cues.join(' ')).toBe(
    `count count count reveal right reveal wrong right reveal ${'clockTick '.repeat(5)}sharedWin`,
  );
});

test('a pause stops the clock and the cloth, and gives the buttons to its menu', () => {
  const { app, activity, rush, serve, clock, pressEscape } = running();
  pressEscape();
  serve();
  clock.advance(2 * RUSH_MS);
  expect(app.input.seats.isRoundOn).toBe(false);
  pressEscape();
  expect([rush().score, rush().endsAt - activity.stopwatch.now()]).toEqual([0, RUSH_MS]);
  serve();
  clock.advance(RUSH_MS);
  expect([rush().phase, rush().score]).toEqual(['over', 1]);
});

test('a double press of Skip skips one order', () => {
  const { activity, rush, clock } = running();
  const skipAfter = (ms) => {
    clock.advance(ms);
    activity.cloth.act({ type: 'giveUp' }, clock.now());
    return rush().misses.length;
  };
  expect([skipAfter(0), skipAfter(150), skipAfter(DOUBLE_PRESS_MS)]).toEqual([1, 1, 2]);
});

test('presses just after the time is up are late, and not after the player ended it', () => {
  const [timedOut, ended] = [running(), running()];
  timedOut.clock.advance(RUSH_MS);
  ended.activity.end();
  expect(
    [timedOut, ended].map(({ app, clock }) =>
      app.input.latePresses.isLate('keyboard', clock.now()),
    ),
  ).toEqual([true, false]);
});

test('a machine that sleeps comes back to a paused rush, with its time', () => {
  const { activity, rush, clock } = running();
  clock.time += 2 * RUSH_MS;
  clock.advance(0);
  expect([activity.state.getState().isPaused, rush().endsAt - activity.stopwatch.now()]).toEqual([
    true,
    RUSH_MS,
  ]);
});
