import { expect, test } from 'vitest';
import { STANDARD } from '../../../engine/match/settings.ts';
import { lineupWith, openMatch } from './testing/testMatch.ts';

/** A solo game against the clock, from the moment of the pick. */
function afterThePick() {
  const variants = { ...STANDARD, timeLimitSeconds: 30 };
  const opened = openMatch({ lineup: lineupWith(['keyboard'], { variants }) });
  const start = opened.clock.now();
  opened.pick();
  const heard = () =>
    opened.sounds.map(({ at, type, beat }) => `${at - start} ${type}${beat ?? ''}`);
  return { ...opened, heard };
}

test('each beat is called once and on time, however often there is news', () => {
  const { clock, send, heard } = afterThePick();
  for (let step = 0; step < 700; step++) {
    clock.advance(50);
    send({ type: 'pause' });
    send({ type: 'resume' });
  }
  expect(heard()).toEqual([
    '0 count0',
    '700 count1',
    '1400 count2',
    '2100 reveal',
    ...[27_100, 28_100, 29_100, 30_100, 31_100].map((at) => `${at} clockTick`),
    '32140 lostStar',
  ]);
});

test('a pause holds the count, which then goes on where it was', () => {
  const { clock, send, heard } = afterThePick();
  clock.advance(750);
  send({ type: 'pause' });
  clock.advance(10_000);
  send({ type: 'resume' });
  clock.advance(2000);
  expect(heard()).toEqual(['0 count0', '700 count1', '11400 count2', '12100 reveal']);
});

test('beats that a stall has swallowed are left out', () => {
  const { clock, heard } = afterThePick();
  clock.time += 1450;
  clock.advance(0);
  expect(heard()).toEqual(['0 count0', '1450 count2']);
});

test('a match that is left falls silent', () => {
  const { clock, activity, heard } = afterThePick();
  activity.leave();
  expect(clock.timers.size).toBe(0);
  expect(heard()).toEqual(['0 count0']);
});
