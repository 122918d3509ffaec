import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../formats/profiles.ts';
import { journey } from './journey.ts';
import { medalFor } from './medals.ts';
import {
  bestRush,
  countMedals,
  hasSeen,
  medalOn,
  whereToGoOn,
  withMedal,
  withRush,
  withSeen,
  withServe,
} from './progress.ts';

const { cards } = journey();
const [card] = cards;

test.each([
  [{ folds: 2, ms: 9000, wasHelped: false }, 'fast'],
  [{ folds: 2, ms: 9001, wasHelped: false }, 'par'],
  [{ folds: 2, ms: null, wasHelped: false }, 'fast'],
  [{ folds: 3, ms: 1000, wasHelped: false }, 'filled'],
  [{ folds: 2, ms: 1000, wasHelped: true }, 'filled'],
])('on a card of par 2, %o earns %s', (filling, medal) => {
  expect(medalFor(card, filling)).toBe(medal);
});

test('a better medal replaces a lesser one, and counts for it too', () => {
  const progress = ['filled', 'fast', 'par'].reduce(
    (before, medal) => withMedal(before, card, medal),
    withMedal(NO_PROGRESS, cards[1], 'filled'),
  );
  expect(medalOn(progress, card)).toBe('fast');
  expect(['filled', 'par', 'fast'].map((least) => countMedals(progress, least))).toEqual([2, 1, 1]);
  expect(countMedals(progress, 'filled', cards.slice(1))).toBe(1);
});

test('the journey goes on at the first gap, and once filled, at the first medal left to win', () => {
  expect(whereToGoOn(withMedal(withMedal(NO_PROGRESS, card, 'filled'), cards[2], 'fast'))).toBe(1);
  const filled = cards.reduce(
    (before, each, index) => withMedal(before, each, index === 40 ? 'filled' : 'par'),
    NO_PROGRESS,
  );
  expect(whereToGoOn(filled)).toBe(40);
});

test('the best of the day starts afresh each day, and counts for the best of all', () => {
  const first = withRush(withRush(NO_PROGRESS, 9, '2027-01-01'), 4, '2027-01-01');
  expect([null, '2027-01-01', '2027-01-02'].map((day) => bestRush(first, day))).toEqual([9, 9, 0]);
  const second = withRush(withRush(first, 3, '2027-01-02'), 7, null);
  expect([null, '2027-01-02'].map((day) => bestRush(second, day))).toEqual([9, 3]);
});

test('only a faster serve is a record', () => {
  expect([5000, 3200.4, 4000].reduce(withServe, NO_PROGRESS).fastestServeMs).toBe(3200);
});

test('today’s best rush comes back after a wrong clock', () => {
  const today = '2027-01-01';
  const wrong = ['2001-01-01', '2001-01-01', '2001-01-02', '2099-12-31'].reduce(
    (before, date) => withRush(before, 2, date),
    withRush(NO_PROGRESS, 9, today),
  );
  expect([today, '2001-01-02'].map((day) => bestRush(wrong, day))).toEqual([9, 2]);
  expect(bestRush(withRush(wrong, 4, today), today)).toBe(9);
  expect(bestRush(withRush(wrong, 4, '2027-01-02'), today)).toBe(0);
});

test('an order counts as seen from its first deal, and its medal then says so by itself', () => {
  const seen = withSeen(NO_PROGRESS, card);
  const filled = withMedal(seen, card, 'filled');
  expect([NO_PROGRESS, seen, filled].map((one) => hasSeen(one, card))).toEqual([false, true, true]);
  expect([hasSeen(seen, cards[1]), withSeen(filled, card).seen]).toEqual([false, []]);
});
