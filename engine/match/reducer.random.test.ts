import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { forAll } from '../cloth/testing/arbitraries.ts';
import { newMatch, reduce, replay } from './reducer.ts';
import { anySeed, anySettings } from './testing/anySettings.ts';
import { RandomMatch } from './testing/randomMatch.ts';
import { withCardsInEachPile } from './testing/table.ts';

/** Of 10,000 matches, the quick run plays only the first few of each variant. */
const MOST_OF_A_VARIANT = IS_FULL_RUN ? Infinity : 4;

const viaJson = (value) => JSON.parse(JSON.stringify(value));

const IN_ANY_RUN = [
  'a serve at the deadline',
  'a tie for the last token',
  'a time-out',
  'lastStar',
  'mostStars',
  'mostStars, shared',
  'soloLost',
  'soloWon',
  'stalemate, shared',
];

function variantOf({ seats, decks, foldLimit, timeLimitSeconds, familyRounds, freshCards }) {
  const options = [timeLimitSeconds, familyRounds, freshCards].map(Boolean);
  return [seats, decks.kind, foldLimit?.kind, ...options].join();
}

function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

test('random matches end as the rules say, and their saved logs rebuild them', () => {
  const happenings = new Set();
  const variants = new Map();
  forAll(fc.tuple(anySeed, anySettings), 10_000, ([seed, settings]) => {
    const count = variants.get(variantOf(settings)) ?? 0;
    if (count >= MOST_OF_A_VARIANT) return;
    const played = new RandomMatch(newMatch(seed, settings), seed).playToTheEnd();
    assert.deepEqual(replay(seed, viaJson(settings), viaJson(played.log)), played.match);
    for (const happening of played.happenings) happenings.add(happening);
    variants.set(variantOf(settings), count + 1);
  });

  expect(happenings).toEqual(new Set(IN_ANY_RUN));
  // Seats, decks, fold limits and three switches, less the solo games without any limit.
  expect(variants.size).toBe(5 * 3 * 3 * 2 ** 3 - 3 * 2 ** 2);
});

test('2,000 more, with thin piles, also end as the rules say when the cards run out', () => {
  const happenings = new Set();
  // A Beginner start counts on a whole basic pile, and Family never ends by its cards.
  const anyContest = anySettings.filter(
    ({ decks, familyRounds }) => !decks.rounds && !familyRounds,
  );
  const anyCount = fc.integer({ min: 1, max: 4 });
  forAll(fc.tuple(anySeed, anyContest, anyCount), 2000, ([seed, settings, count]) => {
    const start = withCardsInEachPile(newMatch(seed, settings), count);
    const played = new RandomMatch(start, seed, count).playToTheEnd();
    assert.deepEqual(viaJson(played.log).reduce(reduce, start), played.match);
    for (const happening of played.happenings) {
      happenings.add(played.match.inExtraRounds ? `in extra rounds: ${happening}` : happening);
    }
  });

  expect([...happenings]).toEqual(
    expect.arrayContaining([
      'mostStars',
      'in extra rounds: extraRounds',
      'in extra rounds: stalemate, shared',
    ]),
  );
});

test('a match is plain data that no action alters: saved at any point, it goes on the same', () => {
  forAll(fc.tuple(anySeed, anySettings, fc.noBias(fc.nat())), 200, ([seed, settings, cut]) => {
    const { log, match } = new RandomMatch(newMatch(seed, settings), seed).playToTheEnd();
    const saved = viaJson(replay(seed, settings, log.slice(0, cut % log.length)));
    const resumed = log
      .slice(cut % log.length)
      .reduce((before, action) => reduce(frozen(before), action), saved);
    expect(resumed).toEqual(match);
  });
});
