import { expect, test } from 'vitest';
import { Dice, luckOf } from './dice.ts';

const diceOf = (seed, stream = 0) => new Dice(luckOf(seed, stream));
const times = (count, roll) => Array.from({ length: count }, (_, index) => roll(index));
const rolls = (dice) => times(8, () => dice.between(0, 1));

/** Each of so many outcomes comes up about equally often. */
function expectFair(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  for (const count of counts.values()) {
    expect(Math.abs((count * kinds) / outcomes.length - 1)).toBeLessThan(0.1);
  }
}

test('the same seed and stream roll the same, and any other differently', () => {
  expect(rolls(diceOf(7, 1))).toEqual(rolls(diceOf(7, 1)));
  const all = [diceOf(7), diceOf(7, 1), diceOf(7, 2), diceOf(8), diceOf(0)].flatMap(rolls);
  expect(new Set(all).size).toBe(all.length);
});

test('dice go on from saved luck, and leave it as it was', () => {
  const dice = diceOf(1);
  rolls(dice);
  const saved = Object.freeze(JSON.parse(JSON.stringify(dice.luck)));
  const expected = rolls(dice);
  expect(rolls(new Dice(saved))).toEqual(expected);
  expect(rolls(new Dice(saved))).toEqual(expected);
});

test('even the first pick of neighbouring seeds is fair', () => {
  expectFair(
    times(3000, (seed) => diceOf(seed).pick(['a', 'b', 'c'])),
    3,
  );
});

test('a shuffle gives every order equally often, and leaves its input alone', () => {
  const dice = diceOf(2);
  const items = Object.freeze(['a', 'b', 'c']);
  expectFair(
    times(12_000, () => dice.shuffle(items).join('')),
    6,
  );
});

test('between spreads evenly over its range', () => {
  const dice = diceOf(3);
  const wholes = times(8000, () => Math.floor(dice.between(5, 9)));
  expect(new Set(wholes)).toEqual(new Set([5, 6, 7, 8]));
  expectFair(wholes, 4);
});

test.each([0, 0.25, 1])('a chance of %d comes true that often', (probability) => {
  const dice = diceOf(4);
  const hits = times(4000, () => dice.chance(probability)).filter(Boolean);
  expect(hits.length / 4000).toBeCloseTo(probability, 1);
});
