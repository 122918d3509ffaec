import { expect, test } from 'vitest';
import { FRESH_HAND } from '../cloth/hand.ts';
import { DINNER } from '../dinner/service.ts';
import { cardOf } from './match.ts';
import { newMatch, nextTickAt, reduce } from './reducer.ts';
import { seenFromSeat } from './seenFromSeat.ts';
import { STANDARD } from './settings.ts';

const SEED = 1_234_567;
const MODES = Object.entries({
  'a race': STANDARD,
  'an even table': { ...STANDARD, isEven: true },
  'Dinner service': DINNER,
  'a heat': { ...STANDARD, familyRounds: 3, heat: { ordersSeed: SEED, symmetry: 3 } },
});

/** Every order that can be found anywhere in a value. */
function ordersIn(value) {
  const found = JSON.stringify(value).matchAll(/"order":(\d+)/g);
  return [...new Set([...found].map(([, order]) => Number(order)))].filter(Boolean);
}

test.each(MODES)(
  'in %s a seat is told its own order once it is turned, and no other card, cloth or seed',
  (_, variants) => {
    const picking = newMatch(SEED, {
      ...variants,
      seats: 3,
      asksWhoCooked: false,
      levels: [0, 4, 6],
    });
    const countdown = reduce(picking, {
      type: 'pick',
      seat: picking.phase.starter,
      pile: picking.piles[0].name,
      at: 0,
    });
    const at = nextTickAt(countdown);
    const move = { toward: 'E', line: 1, over: true };
    const folding = [
      { type: 'tick', at },
      { type: 'move', seat: 0, move, at },
    ].reduce(reduce, countdown);
    expect([countdown.phase.name, folding.players[0].hand.folds]).toEqual(['countdown', 1]);

    expect(ordersIn([seenFromSeat(picking, 1), seenFromSeat(countdown, 1)])).toEqual([]);
    const seen = seenFromSeat(folding, 1);
    expect(ordersIn(seen)).toEqual([cardOf(folding.phase.round, 1).order]);
    expect(cardOf(seen.phase.round, 1)).toEqual(cardOf(folding.phase.round, 1));
    expect(seen.players[0].hand).toBe(FRESH_HAND);
    for (const secret of [SEED, ...folding.luck])
      expect(JSON.stringify(seen)).not.toContain(String(secret));
  },
);

test('an order on the rail is everybody’s to see', () => {
  const start = newMatch(SEED, { ...DINNER, seats: 2, asksWhoCooked: false });
  const countdown = reduce(start, {
    type: 'pick',
    seat: start.phase.starter,
    pile: 'basic',
    at: 0,
  });
  const at = nextTickAt(countdown);
  const match = [
    { type: 'tick', at },
    { type: 'pass', seat: 0, at },
  ].reduce(reduce, countdown);
  const { rail } = match.phase.round.service;
  expect(rail).toHaveLength(1);
  expect(seenFromSeat(match, 1).phase.round.service.rail).toEqual(rail);
});
