import { describe, expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { FRESH_HAND } from '../cloth/hand.ts';
import { parseMove } from '../cloth/notation.ts';
import { NO_PROGRESS } from '../formats/profiles.ts';
import { cardsOf, courseOf } from '../practice/courses.ts';
import { withMedal } from '../practice/progress.ts';
import { BOT_GRADES } from './bot.ts';
import { levelOf, skillAfter } from './levels.ts';
import { COUNTDOWN_MS, cardOf, isWarmUp, roundOf, verdictOf } from './match.ts';
import { earningsOf } from './points.ts';
import { newMatch, nextTickAt, reduce } from './reducer.ts';
import { seatsFolding } from './round.ts';
import { STANDARD } from './settings.ts';
import { playWithBots } from './testing/botMatch.ts';

const evenTable = (variants = {}, seats = 2) => ({
  ...STANDARD,
  isEven: true,
  seats,
  asksWhoCooked: false,
  ...variants,
});

/** People at an even table, moved by hand. */
function tableOf(settings) {
  const table = {
    match: newMatch(5, settings),
    now: 0,
    act(action, after = 0) {
      table.now += after;
      table.match = reduce(table.match, { ...action, at: table.now });
    },
    deal() {
      table.act({ type: 'clearTable' });
      table.act({ type: 'pick', seat: table.match.phase.starter, pile: 'basic' });
      table.act({ type: 'tick' }, COUNTDOWN_MS);
    },
    fill(seat, ms) {
      const { solution } = cardOf(roundOf(table.match), seat);
      for (const move of solution)
        table.act({ type: 'move', seat, move }, ms / (solution.length + 1));
      table.act({ type: 'serve', seats: [seat] }, ms / (solution.length + 1));
    },
    ticket: (seat) => roundOf(table.match).tickets[seat],
    stars: () => table.match.players.map(({ stars }) => stars),
  };
  table.deal();
  return table;
}

/** Seat 0 has been quick in the warm-up, and seat 1 slow. */
function afterWarmUp(variants) {
  const table = tableOf(evenTable(variants));
  table.fill(0, 2400);
  table.fill(1, 20_000);
  table.deal();
  return table;
}

test('the warm-up is one easy order each, waits for the last, and moves no stars', () => {
  const table = tableOf(evenTable());
  expect([0, 1].map((seat) => table.ticket(seat).cards.map(courseOf))).toEqual([
    ['firstFolds'],
    ['firstFolds'],
  ]);
  table.fill(0, 2000);
  expect(table.match.phase.name).toBe('folding');
  table.act({ type: 'giveUp', seat: 1 });
  expect([table.match.phase.name, table.stars()]).toEqual(['check', [3, 3]]);
});

test('a profile’s level is where its warm-up begins', () => {
  expect(courseOf(tableOf(evenTable({ levels: [0, 4] })).ticket(1).cards[0])).toBe('roundTheBack');
  const progress = cardsOf('longWalks')
    .slice(0, 5)
    .reduce((all, card) => withMedal(all, card, 'filled'), NO_PROGRESS);
  expect([NO_PROGRESS, progress].map(levelOf)).toEqual([0, 2]);
});

test('the quick get more to do, and only their last order takes the token', () => {
  const table = afterWarmUp();
  expect([0, 1].map((seat) => table.ticket(seat).cards.length)).toEqual([3, 1]);
  table.fill(0, 5000);
  expect(table.match.players[0].hand).toBe(FRESH_HAND);
  expect(roundOf(table.match).serves).toEqual([]);
  table.fill(0, 5000);
  table.fill(0, 5000);
  expect(table.stars()).toEqual([3, 2]);
  expect(earningsOf(table.match)).toEqual([]);
});

test('a wrong serve of an order before the last is a wrong serve', () => {
  const table = afterWarmUp();
  table.act({ type: 'move', seat: 0, move: parseMove('E1+') });
  table.act({ type: 'serve', seats: [0] });
  expect([verdictOf(table.match, 0).outcome, table.stars()]).toEqual(['wrong', [2, 3]]);
});

test('Last call allows 30 s for each order that is left', () => {
  const table = afterWarmUp({ familyRounds: 3 });
  table.fill(0, 5000);
  table.fill(1, 9000);
  const calledAt = table.now;
  table.fill(0, 5000);
  expect(nextTickAt(table.match)).toBe(calledAt + 60_000);
});

test('a time limit holds for each order, and stops only the seat whose it is', () => {
  const table = afterWarmUp({ timeLimitSeconds: 30, familyRounds: 3, lastCall: false });
  table.fill(0, 10_000);
  table.act({ type: 'tick' }, 20_001);
  expect(seatsFolding(table.match)).toEqual([0]);
  table.act({ type: 'tick' }, 10_000);
  expect(table.match.phase.check.verdicts.map(({ outcome }) => outcome)).toEqual([
    'outOfTime',
    'outOfTime',
  ]);
});

test('a level falls steeply after an order that was too hard', () => {
  const [card] = cardsOf('lastOrders');
  const stuck = { card, hand: FRESH_HAND, from: 0, until: 40_000, end: 'failed' };
  expect(skillAfter({ level: 6, paces: [500] }, stuck).level).toBe(3);
});

describe('simulated', () => {
  const MATCHES = IS_FULL_RUN ? 1000 : 60;
  /** Few matches leave room for chance. */
  const SLACK = IS_FULL_RUN ? 0 : 0.12;
  const FORMS = [
    ['Race', {}],
    ['Family', { familyRounds: 5 }],
  ];

  function traineeWins(settings, grade, alter) {
    let wins = 0;
    for (let seed = 0; seed < MATCHES; seed++) {
      const { winners } = playWithBots(seed, settings, ['trainee', grade], alter).match.phase
        .result;
      if (winners.includes(0)) wins += 1 / winners.length;
    }
    return wins / MATCHES;
  }

  describe.each(FORMS)('in %s', (_, variants) => {
    test.for(IS_FULL_RUN ? BOT_GRADES : ['cook', 'master'])(
      'a Trainee wins three to seven in ten matches against a %s',
      async (grade, { annotate }) => {
        const share = traineeWins(evenTable(variants), grade);
        await annotate(`won ${(100 * share).toFixed(1)}%`);
        expect(share).toBeGreaterThan(0.3 - SLACK);
        expect(share).toBeLessThan(0.7 + SLACK);
      },
    );
  });

  test('a Master who stalls wins no more often', async ({ annotate }) => {
    const stalling = (isStalled, delayOf) => (plan, match, seat) =>
      seat === 1 && isStalled(match)
        ? { ...plan, delay: delayOf(plan, match.players[1].hand) }
        : plan;
    const beforeFolding = ({ delay }, hand) => delay + (hand.folds === 0 ? 15_000 : 0);
    const ways = [
      stalling(isWarmUp, beforeFolding),
      stalling(isWarmUp, ({ delay }) => 2 * delay),
      stalling(isWarmUp, ({ delay }) => 6 * delay),
      stalling(
        ({ roundNumber }) => roundNumber <= 2,
        ({ delay }) => 4 * delay,
      ),
    ];
    const honest = traineeWins(evenTable(), 'master');
    // Twice the standard error of a difference.
    const chance = 2 * Math.sqrt(0.5 / MATCHES);
    const shares = ways.map((way) => traineeWins(evenTable(), 'master', way));
    await annotate(JSON.stringify({ honest, shares }));
    expect(Math.min(...shares)).toBeGreaterThan(honest - chance);
  });

  test('without it, a Trainee next to never beats a Master', () => {
    expect(traineeWins(evenTable({ isEven: false }), 'master')).toBeLessThan(0.02);
  });
});

test('somebody who gives up the warm-up at once is not taken to be quick', () => {
  const table = tableOf(evenTable());
  table.act({ type: 'giveUp', seat: 0 }, 500);
  table.fill(1, 8000);
  table.deal();
  expect(table.ticket(0).cards.map(courseOf)).toEqual(['firstFolds']);
});
