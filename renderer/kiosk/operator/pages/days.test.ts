import { expect, test } from 'vitest';
import { daysToShow } from './days.ts';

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
