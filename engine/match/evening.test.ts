import { expect, test } from 'vitest';
import { awardsOf, isOneSided, winsOf } from './evening.ts';
import { playedMatchOf } from './playedMatch.ts';
import { STANDARD } from './settings.ts';
import { playWithBots } from './testing/botMatch.ts';

const GRADES = ['master', 'cook', 'trainee', 'trainee', 'chef'];

function played(seed, variants = {}, grades = GRADES) {
  const settings = { ...STANDARD, seats: grades.length, asksWhoCooked: false, ...variants };
  return {
    ...playedMatchOf(seed, settings, playWithBots(seed, settings, grades).log),
    players: grades.map((_, seat) => `P${seat}`),
  };
}

test('everybody gets an award, no title goes twice, and each is true', () => {
  const types = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const latest = played(seed, { familyRounds: 4 });
    const awards = awardsOf([played(seed + 100, { familyRounds: 2 }), latest]);
    const timesOf = (seat) => latest.rounds.flatMap((round) => round[seat].rightMs ?? []);
    const titles = awards
      .map(({ type }) => type)
      .filter((type) => !['ownQuickest', 'folds'].includes(type));
    expect([awards.length, new Set(titles).size, titles.includes('none')]).toEqual([
      5,
      titles.length,
      false,
    ]);
    for (const [seat, { type, ms }] of awards.entries()) {
      types.add(type);
      if (type === 'quickest')
        expect(ms).toBe(Math.min(...GRADES.flatMap((_, other) => timesOf(other))));
      if (ms) expect(ms).toBe(Math.min(...timesOf(seat)));
    }
  }
  expect([...types]).toEqual(
    expect.arrayContaining(['quickest', 'fewestFolds', 'improved', 'ownQuickest']),
  );
});

test('a comeback is of stars that were made up on the lead', () => {
  const round = (...stars) =>
    stars.map((starsAfter) => ({ rightMs: null, folds: 1, par: 2, effort: 4, starsAfter }));
  const match = { players: [{ out: false }, { out: false }] };
  const awards = awardsOf([
    { match, players: ['A', 'B'], rounds: [round(2, 0), round(4, 1), round(4, 3), round(4, 5)] },
  ]);
  expect(awards).toEqual([
    { type: 'folds', folds: 4 },
    { type: 'comeback', stars: 3 },
  ]);
});

test('two easy wins by one player are one-sided, but not one, nor at an even table', () => {
  const pair = ['master', 'trainee'];
  const [one, other] = [1, 2].map((seed) => played(seed, {}, pair));
  expect([winsOf([one, other], 'P0'), winsOf([one, other], 'P1')]).toEqual([2, 0]);
  expect(
    [
      [one],
      [one, other],
      [one, { ...other, players: ['P1', 'P0'] }],
      [one, played(3, { isEven: true }, pair)],
    ].map(isOneSided),
  ).toEqual([false, true, false, false]);
});
