import { expect, test } from 'vitest';
import { settingsFor } from '../../engine/match/testing/table.ts';
import { Referee } from '../referee/referee.ts';
import { FakeClock } from '../referee/testing/fakeClock.ts';
import { Announcer } from './announcer.ts';

/** A solo game against the clock, from the moment of the pick. */
function afterThePick() {
  const clock = new FakeClock();
  const start = clock.now();
  const heard = [];
  const referee = new Referee({
    seed: 1,
    settings: settingsFor(1, { timeLimitSeconds: 30 }),
    bots: [null],
    clock,
    onChange: () => announcer.follow(),
  });
  const announcer = new Announcer(referee, clock, ({ type, beat }) =>
    heard.push(`${clock.now() - start} ${type}${beat ?? ''}`),
  );
  referee.submit(0, { type: 'pick', pile: 'basic' }, clock.now());
  return { clock, referee, announcer, heard };
}

test('each beat is called once and on time, however often there is news', () => {
  const { clock, announcer, heard } = afterThePick();
  for (let step = 0; step < 700; step++) {
    clock.advance(50);
    announcer.follow();
  }
  expect(heard).toEqual([
    '0 count0',
    '700 count1',
    '1400 count2',
    '2100 reveal',
    ...[27_100, 28_100, 29_100, 30_100, 31_100].map((at) => `${at} clockTick`),
    '32140 lostStar',
  ]);
});

test('a pause holds the count, which then goes on where it was', () => {
  const { clock, referee, heard } = afterThePick();
  clock.advance(750);
  referee.pause();
  clock.advance(10_000);
  referee.resume();
  clock.advance(2000);
  expect(heard).toEqual(['0 count0', '700 count1', '11400 count2', '12100 reveal']);
});

test('beats that a stall has swallowed are left out', () => {
  const { clock, heard } = afterThePick();
  clock.time += 1450;
  clock.advance(0);
  expect(heard).toEqual(['0 count0', '1450 count2']);
});

test('a match that is left falls silent', () => {
  const { clock, referee, announcer, heard } = afterThePick();
  referee.dismiss();
  announcer.dismiss();
  expect(clock.timers.size).toBe(0);
  expect(heard).toEqual(['0 count0']);
});
