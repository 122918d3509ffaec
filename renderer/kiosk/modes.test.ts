import { expect, test } from 'vitest';
import { pilesOnOffer } from '../../engine/match/piles.ts';
import { newMatch } from '../../engine/match/reducer.ts';
import { BOT, newParticipant, person } from '../seats/participant.ts';
import { kioskLineup } from './modes.ts';

const people = (...hems) => hems.map((hem) => newParticipant(person(), hem));
const lineup = (participants, mode, length = 'medium') =>
  kioskLineup(participants, { mode, isTricky: false }, length);

test('a lone visitor gets two bots with the match’s stars, but not in Solo', () => {
  const { participants } = lineup(people(4), 'race', 'long');
  expect(participants.slice(1)).toMatchObject([
    { controller: BOT, hem: 0, stars: 4 },
    { controller: BOT, hem: 1, stars: 4 },
  ]);
  expect(lineup(people(0), 'solo').participants).toHaveLength(1);
  expect(lineup(people(0, 1), 'family').participants).toHaveLength(2);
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
    const { participants, variants } = kioskLineup(people(0), { mode, isTricky }, 'short');
    const match = newMatch(1, { ...variants, seats: participants.length, asksWhoCooked: false });
    expect(pilesOnOffer(match)).toEqual(['basic']);
    expect(pilesOnOffer({ ...match, roundNumber: 2 })).toHaveLength(isTricky ? 2 : 1);
    expect(variants.timeLimitSeconds).toBeLessThanOrEqual(90);
  }
});
