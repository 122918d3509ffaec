import { expect, test } from 'vitest';
import { daysToShow, hoursLater, nextQuarter } from './calendar.ts';

test('times go round the clock', () => {
  expect([hoursLater('23:20', 1), hoursLater('00:20', -1)]).toEqual(['00:20', '23:20']);
  expect([nextQuarter('23:45', 1), nextQuarter('00:00', -1)]).toEqual(['00:00', '23:45']);
});

test('a time that was written by hand steps to the quarters beside it', () => {
  expect([nextQuarter('08:20', -1), nextQuarter('08:20', 1)]).toEqual(['08:15', '08:30']);
});

const TODAY = new Date(2027, 3, 2, 23, 59);

test('the days are whole fortnights that end today and reach the first play', () => {
  expect(daysToShow([], TODAY)).toHaveLength(14);
  expect(daysToShow(['2027-03-20'], TODAY)).toHaveLength(14);
  const days = daysToShow(['2027-04-01', '2027-03-19'], TODAY);
  expect([days[0], days.at(-1)]).toEqual([new Date(2027, 2, 6), new Date(2027, 3, 2)]);
});

test('a clock that was once wrong makes no endless list', () => {
  expect(daysToShow(['1970-01-01', '2099-01-01'], TODAY)).toHaveLength(406);
});
