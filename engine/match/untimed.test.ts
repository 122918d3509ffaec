import { expect, test } from 'vitest';
import { STANDARD } from './settings.ts';
import { Table } from './testing/table.ts';
import { hasClock, mustBotsWait, untimedVariants } from './untimed.ts';

const TIMED = { ...STANDARD, timeLimitSeconds: 60 };

test('untimed rules have no clock, and only a solo game gets a fold limit for it', () => {
  expect([hasClock(TIMED), hasClock(untimedVariants(TIMED, 2))]).toEqual([true, false]);
  expect(untimedVariants(TIMED, 2).foldLimit).toBeNull();
  expect(untimedVariants(TIMED, 1).foldLimit).toEqual({ kind: 'overPar', folds: 6 });
});

test('bots wait for as long as any person may still serve', () => {
  const table = new Table(4);
  for (const [seat, kind] of ['person', 'person', 'bot', 'bot'].entries())
    table.handOver(seat, kind);
  expect(mustBotsWait(table.deal().serve(0).match)).toBe(true);
  expect(mustBotsWait(table.giveUp(1).match)).toBe(false);
});
