import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DINNER } from '../dinner/service.ts';
import { untimedVariants } from '../match/untimed.ts';
import { bestFor, maySetBest, SERVICES_FORMAT, withBest } from './services.ts';

const SAMPLE = readFileSync(new URL('./testing/services.v1.json', import.meta.url), 'utf8');

test('the sample of version 1 opens whole', () => {
  expect(SERVICES_FORMAT.read(SAMPLE).value).toEqual(JSON.parse(SAMPLE));
});

test('a best is kept for each number of seats, and only a better one replaces it', () => {
  const { value } = SERVICES_FORMAT.read(SAMPLE);
  const service = (seats, tips) => ({ seats, tips, stars: 1, date: '2027-01-01' });
  expect(withBest(value, service(1, 420))).toBe(value);
  const next = [service(1, 425), service(2, 5)].reduce(withBest, value);
  expect([1, 2, 3].map((seats) => bestFor(next, seats).tips)).toEqual([425, 5, 1805]);
});

test('a service with a bot, or without a clock, sets none', () => {
  const logOf = (to) => [{ type: 'handOver', seat: 0, to, at: 0 }];
  expect([
    maySetBest(DINNER, logOf('person')),
    maySetBest(DINNER, logOf('bot')),
    maySetBest(untimedVariants(DINNER, 1), logOf('person')),
  ]).toEqual([true, false, false]);
});
