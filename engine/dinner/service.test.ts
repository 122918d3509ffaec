import { describe, expect, test } from 'vitest';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { FRESH_HAND } from '../cloth/hand.ts';
import { COUNTDOWN_MS, roundOf } from '../match/match.ts';
import { newMatch, nextTickAt, reduce } from '../match/reducer.ts';
import { refusalOf } from '../match/refusals.ts';
import { playWithBots } from '../match/testing/botMatch.ts';
import { untimedVariants } from '../match/untimed.ts';
import { DINNER, passRefusal } from './service.ts';

const dinner = (seats, variants = DINNER) => ({ ...variants, seats, asksWhoCooked: false });

function serviceOf(settings) {
  const table = {
    match: newMatch(3, settings),
    now: 0,
    get service() {
      return roundOf(table.match)?.service ?? table.match.phase.result.service;
    },
    act(action, after = 0) {
      table.now += after;
      table.match = reduce(reduce(table.match, { type: 'tick', at: table.now }), {
        ...action,
        at: table.now,
      });
    },
    fold(seat, card = table.service.seats[seat].order.card) {
      for (const move of card.solution) table.act({ type: 'move', seat, move }, 300);
    },
    serve: (seat) => table.act({ type: 'serve', seats: [seat] }),
    fill(seat, card) {
      table.fold(seat, card);
      table.serve(seat);
    },
    refusalOf: (action) => refusalOf(table.match, { ...action, at: table.now }),
  };
  table.act({ type: 'pick', seat: table.match.phase.starter, pile: 'basic' });
  table.act({ type: 'tick' }, COUNTDOWN_MS);
  return table;
}

test('a right serve earns a tip by its par, flattens the cloth, and brings another order', () => {
  const table = serviceOf(dinner(2));
  const { card } = table.service.seats[0].order;
  table.fill(0);
  expect([table.service.tips, table.match.players[0].hand]).toEqual([5 * card.par, FRESH_HAND]);
  expect(table.service.seats[0].order.card).not.toBe(card);
});

test('after a wrong serve, Serve is off for three seconds, and the cloth stays', () => {
  const table = serviceOf(dinner(2));
  table.fill(0, table.service.seats[1].order.card);
  expect([table.service.tips, table.match.players[0].hand.folds > 0]).toEqual([0, true]);
  table.act({ type: 'tick' }, 2999);
  expect(table.refusalOf({ type: 'serve', seats: [0] })).toBe('serveIsOff');
  table.act({ type: 'tick' }, 1);
  expect(table.refusalOf({ type: 'serve', seats: [0] })).toBeNull();
});

test('the rail holds three, anybody may fill them, and being second costs nothing', () => {
  const table = serviceOf(dinner(2));
  const { order } = table.service.seats[0];
  for (let pass = 0; pass < 3; pass++) table.act({ type: 'pass', seat: 0 });
  expect(table.service.rail[0].leavesAt).toBeGreaterThan(order.leavesAt);
  expect(table.refusalOf({ type: 'pass', seat: 1 })).toBe('railFull');
  table.fold(0, order.card);
  table.fill(1, order.card);
  table.serve(0);
  expect(table.service.seats.map(({ lastServe }) => lastServe.outcome)).toEqual([
    'second',
    'right',
  ]);
  expect([table.service.rail.length, table.refusalOf({ type: 'serve', seats: [0] })]).toEqual([
    2,
    null,
  ]);
});

test('the multiplier waits for the slowest plate, but not for a seat that is left alone', () => {
  const table = serviceOf(dinner(2));
  for (let plate = 0; plate < 4; plate++) table.fill(0);
  expect(table.service.multiplier).toBe(1);
  table.fill(1);
  expect(table.service.multiplier).toBe(2);
  table.act({ type: 'tick' }, 30_000);
  for (let plate = 0; plate < 3; plate++) table.fill(0);
  expect(table.service.multiplier).toBe(3);
});

test('an order whose patience runs out leaves, and takes the multiplier down', () => {
  const table = serviceOf(dinner(1));
  for (let plate = 0; plate < 15; plate++) table.fill(0);
  const { order } = table.service.seats[0];
  expect(table.service.multiplier).toBe(4);
  table.act({ type: 'tick' }, order.leavesAt - table.now);
  expect([table.service.multiplier, table.service.lost]).toEqual([3, 1]);
  expect(table.service.seats[0].order.dealtAt).toBe(order.leavesAt);
});

test('it lasts three minutes, and an untimed one twelve orders', () => {
  const timed = serviceOf(dinner(2));
  timed.act({ type: 'tick' }, 179_999);
  expect(timed.match.phase.name).toBe('folding');
  timed.act({ type: 'tick' }, 1);
  expect(timed.match.phase.result).toMatchObject({ reason: 'dinner', winners: [] });

  const untimed = serviceOf(dinner(1, untimedVariants(DINNER, 1)));
  expect(nextTickAt(untimed.match)).toBeNull();
  for (let order = 0; order < 12; order++) untimed.fill(0);
  expect([untimed.match.phase.name, untimed.match.players[0].stars]).toEqual(['over', 3]);
});

describe('simulated', () => {
  const SEEDS = Array.from({ length: IS_FULL_RUN ? 1000 : 20 }, (_, seed) => seed);
  const play = (grades, alter) =>
    SEEDS.map((seed) => playWithBots(seed, dinner(2), grades, alter).match.phase.result.service);
  const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const tipsOf = (services) => meanOf(services.map(({ tips }) => tips));

  test('a Trainee beside a Master fills four orders, adds to the tips, and earns more than by passing', async ({
    annotate,
  }) => {
    const pair = play(['trainee', 'master']);
    const passing = play(['trainee', 'master'], (plan, match, seat) => {
      if (seat === 1) return plan;
      const action = passRefusal(roundOf(match)?.service ?? { seats: [{}] }, 0)
        ? null
        : { type: 'pass' };
      return match.phase.name === 'folding' ? action && { action, delay: 1000 } : plan;
    });
    const filled = pair.map(({ seats }) => seats[0].filled);

    const tips = {
      pair: tipsOf(pair),
      idle: tipsOf(play([null, 'master'])),
      passing: tipsOf(passing),
    };
    const share = filled.filter((orders) => orders >= 4).length / SEEDS.length;
    await annotate(JSON.stringify({ orders: meanOf(filled), share, tips }));
    // A Trainee can be stuck for most of a service, if seldom.
    expect(share).toBeGreaterThanOrEqual(0.99);
    expect(tips.pair).toBeGreaterThan(tips.idle);
    expect(tips.passing).toBeLessThan(tips.pair);
  });

  test('no order is ever open twice', () => {
    const settings = dinner(5);
    const { log } = playWithBots(1, settings, Array(5).fill('trainee'));
    log.reduce(
      (before, action) => {
        const match = reduce(before, action);
        const { seats = [], rail = [] } = roundOf(match)?.service ?? {};
        const open = [...seats.map(({ order }) => order), ...rail].map(({ card }) => card.order);
        expect(new Set(open).size).toBe(open.length);
        return match;
      },
      newMatch(1, settings),
    );
  });
});
