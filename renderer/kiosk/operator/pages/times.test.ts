import { expect, test } from 'vitest';
import { hoursLater, nextQuarter } from './times.ts';

test('times go round the clock', () => {
  expect([hoursLater('23:20', 1), hoursLater('00:20', -1)]).toEqual(['00:20', '23:20']);
  expect([nextQuarter('23:45', 1), nextQuarter('00:00', -1)]).toEqual(['00:00', '23:45']);
});

test('a time that was written by hand steps to the quarters beside it', () => {
  expect([nextQuarter('08:20', -1), nextQuarter('08:20', 1)]).toEqual(['08:15', '08:30']);
});
