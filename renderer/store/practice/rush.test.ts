import { expect, test } from 'vitest';
import { parseMoves } from '../../../engine/cloth/notation.ts';
import { COUNTDOWN_MS } from '../../../engine/match/match.ts';
import { RUSH_MS, rushCards } from '../../../engine/practice/rush.ts';
import { Rush } from './rush.ts';
import { fakeSurroundings, foldAndServe } from './testing/surroundings.ts';

function running({ date = null, isUntimed = false } = {}) {
  const around = fakeSurroundings(isUntimed);
  const rush = new Rush(1, date, around);
  expect(rush.desk.mayFold()).toBe(false);
  around.clock.advance(COUNTDOWN_MS);
  const serve = (moves?) => foldAndServe(rush.desk, around.clock.now(), moves);
  return { rush, serve, ...around };
}

test('a rush counts in, deals card after card, ticks, and ends after three minutes', () => {
  const { rush, serve, clock, sounds, progress } = running({ date: '2027-01-01' });
  serve();
  serve();
  clock.advance(RUSH_MS - 1);
  expect(rush.phase).toBe('running');
  clock.advance(1);
  expect([rush.phase, rush.score, rush.desk.mayFold()]).toEqual(['over', 2, false]);
  expect(rush.misses.map(({ card }) => card)).toEqual([rushCards(1)[2]]);
  expect(progress().rush).toEqual({ best: 2, day: { date: '2027-01-01', best: 2 } });
  expect(sounds.join(' ')).toBe(
    `count count count reveal right reveal right reveal ${'clockTick '.repeat(5)}sharedWin`,
  );
});

test('a wrong serve costs five seconds once, and a skip ten', () => {
  const { rush, serve, clock } = running();
  serve(parseMoves('E1+'));
  serve([]);
  expect(rush.desk.card).toBe(rushCards(1)[0]);
  rush.desk.act({ type: 'giveUp' }, clock.now());
  expect(rush.desk.card).toBe(rushCards(1)[1]);
  expect(rush.endsAt - rush.now()).toBe(RUSH_MS - 15_000);
});

test('a double click on Serve does not serve the next card’s flat cloth', () => {
  const { rush, serve } = running();
  serve();
  serve([]);
  expect([rush.score, rush.endsAt - rush.now()]).toEqual([1, RUSH_MS]);
});

test('a skip that uses up the time ends the rush, with one card missed', () => {
  const { rush, clock } = running();
  clock.advance(RUSH_MS - 9000);
  rush.desk.act({ type: 'giveUp' }, clock.now());
  expect([rush.phase, rush.misses.length]).toEqual(['over', 1]);
});

test('a serve made after the end does not count, though the alarm is late', () => {
  const { rush, clock } = running();
  foldAndServe(rush.desk, clock.now() + RUSH_MS + 1);
  expect([rush.phase, rush.score]).toEqual(['over', 0]);
});

test('a pause stops the clock and the hands', () => {
  const { rush, serve, clock } = running();
  rush.pause();
  serve();
  clock.advance(2 * RUSH_MS);
  rush.resume();
  expect([rush.score, rush.endsAt - rush.now()]).toEqual([0, RUSH_MS]);
  serve();
  clock.advance(RUSH_MS);
  expect([rush.phase, rush.score]).toEqual(['over', 1]);
});

test('in untimed play it goes on until it is ended, and sets no best', () => {
  const { rush, serve, clock, progress } = running({ isUntimed: true });
  clock.advance(10 * RUSH_MS);
  serve();
  rush.end();
  expect([rush.score, progress().rush.best]).toEqual([1, 0]);
});
