import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { forAll } from '../cloth/testing/arbitraries.ts';
import { DINNER } from '../dinner/service.ts';
import { CUT_OFF_FORMAT, CUT_OFF_VERSION } from '../formats/cutOffMatch.ts';
import { houseDecks } from '../puzzle/decks.ts';
import { BOT_GRADES } from './bot.ts';
import { COUNTDOWN_MS, roundOf } from './match.ts';
import { newMatch, reduce, replay } from './reducer.ts';
import { refusalOf } from './refusals.ts';
import { STANDARD } from './settings.ts';
import { playWithBots } from './testing/botMatch.ts';
import { untimedVariants } from './untimed.ts';

const plain = (variants, seats = 2) => ({ ...STANDARD, seats, asksWhoCooked: false, ...variants });

test('every match of every mode is rebuilt from its log, also once that has been saved', () => {
  const anyMode = fc.constantFrom(
    { isEven: true },
    {
      isEven: true,
      familyRounds: 2,
      timeLimitSeconds: 20,
      foldLimit: { kind: 'overPar', folds: 1 },
    },
    DINNER,
    { ...untimedVariants(DINNER, 1) },
    { startsEasy: true },
    { familyRounds: 3, timeLimitSeconds: 60, heat: { ordersSeed: 4, symmetry: 5 } },
  );
  const anyGrades = fc.array(fc.constantFrom(...BOT_GRADES), { minLength: 2, maxLength: 5 });
  forAll(
    fc.tuple(fc.integer(), anyMode, anyGrades),
    IS_FULL_RUN ? 200 : 24,
    ([seed, variants, grades]) => {
      const settings = plain(variants, grades.length);
      const { match, log } = playWithBots(seed, settings, grades);
      const guests = grades.map((_, hem) => ({
        kind: 'bot',
        name: '',
        hem,
        hasMarks: false,
        playsWith: null,
      }));
      const file = {
        version: CUT_OFF_VERSION,
        menu: 'lobby',
        seed,
        settings,
        botGrade: 'cook',
        guests,
        log: log.slice(0, -1),
      };
      const { value } = CUT_OFF_FORMAT.read(CUT_OFF_FORMAT.write(file));
      expect(match.phase.name).toBe('over');
      expect(replay(value.seed, value.settings, [...value.log, log.at(-1)])).toEqual(match);
    },
  );
});

test('an easy start deals the two lowest pars of the deck, and then goes on as shuffled', () => {
  const settings = { decks: { kind: 'beginner', rounds: null }, familyRounds: 3 };
  const lowest = houseDecks()
    .basic.map(({ par }) => par)
    .sort()
    .slice(0, 2);
  const parsOf = (seed, startsEasy) =>
    playWithBots(seed, plain({ ...settings, startsEasy }), ['master', 'master']).match.discards.map(
      ({ par }) => par,
    );
  const seeds = [1, 2, 3, 4, 5, 6];
  for (const seed of seeds) expect(parsOf(seed, true).slice(0, 2)).toEqual(lowest);
  expect(seeds.some((seed) => parsOf(seed, true)[2] > lowest[1])).toBe(true);
  expect(seeds.some((seed) => parsOf(seed, undefined)[0] > lowest[0])).toBe(true);
});

describe('a hint', () => {
  const folding = (variants) => {
    const match = newMatch(1, plain(variants));
    const pick = { type: 'pick', seat: match.phase.starter, pile: match.piles[0].name, at: 0 };
    return [pick, { type: 'tick', at: COUNTDOWN_MS }].reduce(reduce, match);
  };
  const hint = { type: 'hint', seat: 0, at: 3000 };

  test('gives up the extra star for being first, and nothing else', () => {
    const match = folding({ familyRounds: 2 });
    const fill = (seat) => [
      ...roundOf(match).card.solution.map((move) => ({ type: 'move', seat, move, at: 4000 })),
      { type: 'serve', seats: [seat], at: 5000 + seat },
    ];
    const starsAfter = (...actions) =>
      [...actions, ...fill(0), ...fill(1)].reduce(reduce, match).players.map(({ stars }) => stars);
    expect([starsAfter(), starsAfter(hint)]).toEqual([
      [2, 1],
      [1, 1],
    ]);
  });

  test.each([
    ['a race', {}],
    ['a heat', { familyRounds: 3, heat: { ordersSeed: 1, symmetry: 0 } }],
  ])('is refused in %s', (_, variants) => {
    expect(refusalOf(folding(variants), hint)).toBe('notInThisMode');
  });
});
