import { expect, test } from 'vitest';
import { pilesOnOffer } from '../../../engine/match/piles.ts';
import { newMatch } from '../../../engine/match/reducer.ts';
import { newGuest } from '../guests.ts';
import { kioskLineup } from './modes.ts';

const people = (...hems) => hems.map((hem) => newGuest({ kind: 'person', name: '' }, hem));
const lineup = (guests, mode, length = 'medium') =>
  kioskLineup(guests, { mode, isTricky: false }, length);

test('a lone visitor gets two bots with the match’s stars, but not in Solo', () => {
  const { guests } = lineup(people(4), 'race', 'long');
  expect(guests.slice(1)).toMatchObject([
    { kind: 'bot', hem: 0, stars: 4 },
    { kind: 'bot', hem: 1, stars: 4 },
  ]);
  expect(lineup(people(0), 'solo').guests).toHaveLength(1);
  expect(lineup(people(0, 1), 'family').guests).toHaveLength(2);
});

test('the length sets the rounds, except in a race', () => {
  const rounds = (mode, length) => lineup(people(0), mode, length).variants.familyRounds;
  expect([rounds('family', 'short'), rounds('solo', 'long'), rounds('race', 'long')]).toEqual([
    3,
    8,
    null,
  ]);
});

test.each(['race', 'family', 'solo'])('%s has a time limit and opens with a basic card', (mode) => {
  for (const isTricky of [false, true]) {
    const { guests, variants } = kioskLineup(people(0), { mode, isTricky }, 'short');
    const match = newMatch(1, { ...variants, seats: guests.length, asksWhoCooked: false });
    expect(pilesOnOffer(match)).toEqual(['basic']);
    expect(pilesOnOffer({ ...match, roundNumber: 2 })).toHaveLength(isTricky ? 2 : 1);
    expect(variants.timeLimitSeconds).toBeLessThanOrEqual(90);
  }
});
