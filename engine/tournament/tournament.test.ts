import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { forAll } from '../cloth/testing/arbitraries.ts';
import { TOURNAMENT_FORMAT } from '../formats/tournament.ts';
import { playedMatchOf } from '../match/playedMatch.ts';
import { newMatch } from '../match/reducer.ts';
import { playWithBots } from '../match/testing/botMatch.ts';
import { ideaOf } from '../practice/ideas.ts';
import { placingsOf, seedOf, variantsOf } from './heat.ts';
import { finalRankingOf, pointsOf, standingsOf } from './ranking.ts';
import {
  begin,
  faultOfName,
  isOver,
  newTournament,
  nextHeatOf,
  withAbsent,
  withBegun,
  withEntrant,
  withLeft,
  withPlacings,
  withReplay,
} from './tournament.ts';

const named = (count) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);

function begun(players, seats, stages, seed = 1) {
  return begin(named(players).reduce(withEntrant, { ...newTournament(seed), seats, stages }));
}

/** The next heat, in which players finish in the order of their seats, or all tie. */
function played(tournament, isTie = false) {
  const { id, players } = nextHeatOf(tournament);
  return withPlacings(
    tournament,
    id,
    players.map((player, seat) => ({
      id: player,
      place: isTie ? 1 : seat + 1,
      rightServes: 1,
      ms: 9000,
    })),
  );
}

function playedUntil(tournament, isDone) {
  return isDone(tournament) ? tournament : playedUntil(played(tournament), isDone);
}

const comingOf = ({ heats }, stage) =>
  heats.filter((heat) => !heat.placings && heat.stage === stage);

test('every size, at every table, has heats within one of each other, and ends with a final', () => {
  for (let players = 4; players <= 32; players++) {
    for (const seats of [3, 4, 5]) {
      const first = begun(players, seats, 2);
      const sizes = comingOf(first, 1).map((heat) => heat.players.length);
      expect([
        Math.max(...sizes) - Math.min(...sizes) <= 1,
        Math.min(...sizes) > 1,
        Math.max(...sizes) <= seats,
      ]).toEqual([true, true, true]);
      const last = playedUntil(first, isOver);
      expect(standingsOf(last).map(({ heats }) => heats)).toEqual(Array(players).fill(2));
      expect(last.heats.at(-1).players).toHaveLength(Math.min(players, seats));
    }
  }
});

test('with late comers, leavers, absences and replays it ends with one winner, and all who stay play every stage', () => {
  const anyEvent = fc.record({
    type: fc.constantFrom(
      'play',
      'play',
      'play',
      'tie',
      'come',
      'leave',
      'return',
      'absent',
      'replay',
    ),
    choice: fc.nat(),
  });
  const anyNight = fc.tuple(
    fc.integer({ min: 4, max: 32 }),
    fc.integer({ min: 3, max: 5 }),
    fc.integer({ min: 1, max: 3 }),
    fc.integer(),
    fc.array(anyEvent, { maxLength: 40, size: 'max' }),
  );
  forAll(anyNight, IS_FULL_RUN ? 1500 : 120, ([players, seats, stages, seed, events]) => {
    let tournament = begun(players, seats, stages, seed);
    const throughout = new Set(tournament.entrants.map(({ id }) => id));
    for (const [index, { type, choice }] of events.entries()) {
      if (isOver(tournament)) break;
      const pick = (items) => items[choice % items.length];
      const present = tournament.entrants.filter(({ hasLeft }) => !hasLeft);
      const { id } =
        type === 'absent'
          ? { id: pick(nextHeatOf(tournament).players) }
          : pick(tournament.entrants);
      if (type === 'play' || type === 'tie') tournament = played(tournament, type === 'tie');
      if (type === 'come') tournament = withEntrant(tournament, `Late ${index}`);
      if (type === 'replay') tournament = withReplay(tournament, pick(tournament.heats).id);
      if (type === 'return') tournament = withLeft(tournament, id, false);
      if (type === 'leave' && present.length > 1) tournament = withLeft(tournament, id, true);
      if (type === 'absent') tournament = withAbsent(tournament, id);
      if (type === 'leave' || type === 'absent') throughout.delete(id);
      expect(TOURNAMENT_FORMAT.read(TOURNAMENT_FORMAT.write(tournament))).toEqual({
        status: 'read',
        value: tournament,
      });
    }

    tournament = playedUntil(tournament, isOver);
    const [winner, ...rest] = finalRankingOf(tournament);
    expect(rest).not.toContain(winner);
    expect(winner.entrant.hasLeft).toBe(false);
    const stayers = standingsOf(tournament).filter(({ entrant }) => throughout.has(entrant.id));
    expect(new Set(stayers.map(({ heats }) => heats)).size).toBeLessThanOrEqual(1);
    if (stayers.length > 1) expect(stayers[0].heats).toBe(stages);
  });
});

test('sixteen at a table of four meet nobody twice in three stages', () => {
  const { heats } = playedUntil(begun(16, 4, 3), ({ stage }) => stage > 3);
  const pairs = heats
    .slice(0, 12)
    .flatMap(({ players }) =>
      players.flatMap((a) => players.filter((b) => a < b).map((b) => `${a} ${b}`)),
    );
  expect(new Set(pairs).size).toBe(pairs.length);
});

test.each([2, 3, 4, 5])(
  'a heat of %i pays 140 to its first, 20 to its last, and 80 on average',
  (size) => {
    const placings = Array.from({ length: size }, (_, index) => ({ place: index + 1 }));
    const points = placings.map((placing) => pointsOf(placing, placings));
    expect([points[0], points.at(-1), points.reduce((sum, one) => sum + one) / size]).toEqual([
      140,
      20,
      expect.closeTo(80),
    ]);
  },
);

test('somebody who is not there gets the stage’s last heat, and misses the stage only then', () => {
  const first = begun(8, 4, 2);
  const [id] = nextHeatOf(first).players;
  const later = withAbsent(first, id);
  expect(comingOf(later, 1).map(({ players }) => players.includes(id))).toEqual([false, true]);
  const last = playedUntil(withAbsent(played(later), id), isOver);
  expect(standingsOf(last).find(({ entrant }) => entrant.id === id).heats).toBe(1);
});

test('entry closes when the last stage begins, and corrections when the final does', () => {
  const lastStage = playedUntil(begun(6, 3, 2), ({ stage }) => stage === 2);
  expect(faultOfName(lastStage, 'Late')).toBeNull();
  expect(faultOfName(withBegun(lastStage, nextHeatOf(lastStage).id), 'Late')).toBe('closed');
  const final = playedUntil(lastStage, ({ stage }) => stage === 3);
  const [{ id, placings }] = final.heats;
  const reversed = placings.map((placing) => ({ ...placing, place: 4 - placing.place }));
  expect(standingsOf(withPlacings(final, id, reversed))).not.toEqual(standingsOf(final));
  const closed = withBegun(final, nextHeatOf(final).id);
  expect([withPlacings(closed, id, reversed), withReplay(closed, id)]).toEqual([closed, closed]);
});

test('a heat is replayed next, by the same players, on another cloth', () => {
  const tournament = played(played(begun(9, 3, 1)));
  const [heat] = tournament.heats;
  const again = nextHeatOf(withReplay(tournament, heat.id));
  expect(again.players).toEqual(heat.players);
  expect(seedOf(tournament, again)).not.toBe(seedOf(tournament, heat));
});

test('the heats of a stage get the same orders, lying otherwise, on other cloths', () => {
  const tournament = begun(12, 4, 1);
  const matches = tournament.heats.map((heat) =>
    newMatch(seedOf(tournament, heat), {
      ...variantsOf(tournament, heat),
      seats: 4,
      asksWhoCooked: false,
    }),
  );
  const distinct = (of) => new Set(matches.map((match) => JSON.stringify(of(match)))).size;
  expect(
    distinct(({ piles }) => piles[0].cards.map(({ order, par }) => [ideaOf(order), par])),
  ).toBe(1);
  expect([
    distinct(({ piles }) => piles[0].cards.map(({ order }) => order)),
    distinct(({ menu }) => menu),
  ]).toEqual([3, 3]);
});

test.each([
  ['heat', (tournament) => tournament],
  ['final', (tournament) => playedUntil(tournament, ({ stage }) => stage > 1)],
])('a %s is placed by its match', (_, reach) => {
  const tournament = reach(begun(6, 3, 1));
  const heat = nextHeatOf(tournament);
  const [seed, settings] = [
    seedOf(tournament, heat),
    { ...variantsOf(tournament, heat), seats: 3, asksWhoCooked: false },
  ];
  const { log } = playWithBots(seed, settings, ['cook', null, 'master']);
  expect(placingsOf(heat, playedMatchOf(seed, settings, log)).map(({ place }) => place)).toEqual([
    2, 3, 1,
  ]);
});
