import { expect, test } from 'vitest';
import { Table } from '../../engine/match/testing/table.ts';
import { cuesBetween, timedCuesOf } from './matchCues.ts';

/** The cues that an action causes, as words such as `serve 2`. */
function heard(table, act) {
  const before = table.match;
  act(table);
  return cuesBetween(before, table.match).map(({ type, seat }) => `${type} ${seat ?? ''}`.trim());
}

test('the card is heard to turn, and neither the pick nor a fold is a cue of the match', () => {
  const table = new Table(3);
  expect(heard(table, () => table.pick())).toEqual([]);
  expect(heard(table, () => table.waitOutTheClock())).toEqual(['reveal']);
  expect(heard(table, () => table.fill(0))).toEqual([]);
});

test('a serve sounds the same whether it is right or wrong', () => {
  const table = new Table(4).deal().fill(0);
  expect(heard(table, () => table.serve(0))).toEqual(['serve 0']);
  expect(heard(table, () => table.serve(2))).toEqual(['serve 2']);
});

test('the last serve brings the verdicts in the order served, and then the lost star', () => {
  const table = new Table(3).deal().serve(2).after(100).fill(0);
  const before = table.match;
  expect(cuesBetween(before, table.serve(0).match)).toEqual([
    { type: 'serve', seat: 0 },
    { type: 'wrong', seat: 2, turn: 0 },
    { type: 'right', seat: 0, turn: 1 },
    { type: 'lostStar', seat: 2, turn: 2 },
  ]);
  expect(heard(table, () => {})).toEqual([]);
});

test('being last costs a star without being called wrong', () => {
  const table = new Table(2).deal().fill(1);
  expect(heard(table, () => table.serve(1))).toEqual(['serve 1', 'right 1', 'lostStar 0']);
});

test('a round that is spared, and the Family game, lose no star', () => {
  const spared = new Table(2, { timeLimitSeconds: 30 }).withStars(1, 1).deal();
  expect(heard(spared, () => spared.waitOutTheClock())).toEqual([]);
  const family = new Table(2, { familyRounds: 6 }).deal().serve(0).after(1);
  expect(heard(family, () => family.serve(1))).toEqual(['serve 1', 'wrong 0', 'wrong 1']);
});

test('the win is heard once, at the winner’s seat', () => {
  const table = new Table(2).withStars(1, 3).play('- right');
  expect(heard(table, () => table.clear())).toEqual(['win 1']);
  expect(heard(table, () => {})).toEqual([]);
});

test('a shared win belongs to no seat, and a lost solo game ends softly', () => {
  const tie = new Table(2, { timeLimitSeconds: 30 }).withStars(1, 1);
  expect(heard(tie, () => tie.playRounds('- -', '- -', '- -'))).toEqual(['sharedWin']);
  const solo = new Table(1, { timeLimitSeconds: 30 }).withStars(1).play('wrong');
  expect(heard(solo, () => solo.clear())).toEqual(['noWinner']);
});

test('of a skip to the end, only the end is heard', () => {
  const table = new Table(2);
  expect(heard(table, () => table.playRounds('right -', 'right -', 'right -'))).toEqual(['win 0']);
});

test('the clock ticks in its last five seconds, and not where there is none', () => {
  const { match, round } = new Table(2, { timeLimitSeconds: 30 }).deal();
  expect(timedCuesOf(match).map(({ at }) => (at - round.revealAt) / 1000)).toEqual([
    25, 26, 27, 28, 29,
  ]);
  expect(timedCuesOf(new Table(2).deal().match)).toEqual([]);
});
