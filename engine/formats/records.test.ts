import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  BOARD_PLACES,
  DAYS_KEPT,
  NO_RECORDS,
  onDate,
  placeOn,
  RECORDS_FORMAT,
  withEntry,
  withoutEntry,
  withPlay,
} from './records.ts';

const SAMPLE = readFileSync(new URL('testing/records.v1.json', import.meta.url), 'utf8');
const DATE = '2026-03-02';

const entered = (...scores) =>
  scores.reduce(
    (records, points, index) => withEntry(records, { initials: `P${index}`, points, date: DATE }),
    NO_RECORDS,
  );

test('version 1 opens whole, and is written back the same', () => {
  const { value } = RECORDS_FORMAT.read(SAMPLE);
  expect(value).toEqual(JSON.parse(SAMPLE));
  expect(JSON.parse(RECORDS_FORMAT.write(value))).toEqual(JSON.parse(SAMPLE));
});

test('a wrong value is named, and a later version is told from damage', () => {
  expect(RECORDS_FORMAT.read(SAMPLE.replace('840', '"many"')).cause).toMatch(/^allTime.0.points/);
  expect(RECORDS_FORMAT.read('{"version": 2}')).toEqual({ status: 'newer' });
});

test('a board keeps its best, and the earlier of equal scores first', () => {
  const { today, allTime } = entered(5, 9, 1, 9, 7, 3, 2, 8, 4);
  expect(today.map(({ initials }) => initials).join()).toBe('P1,P3,P7,P4,P0,P8,P5,P6');
  expect(allTime).toEqual(today);
});

test('a score must beat the last place of a full board, and be more than nothing', () => {
  const { today } = entered(...new Array(BOARD_PLACES - 1).fill(50), 10);
  expect([51, 50, 11, 10].map((points) => placeOn(today, points))).toEqual([1, 8, 8, null]);
  expect([placeOn([], 1), placeOn([], 0)]).toEqual([1, null]);
});

test('a new day empties today’s board alone', () => {
  const records = entered(5);
  expect(onDate(records, DATE)).toBe(records);
  expect(onDate(records, '2026-03-03')).toEqual({ ...records, today: [] });
  const next = withEntry(records, { initials: 'N', points: 1, date: '2026-03-03' });
  const { today, allTime } = onDate(next, '2026-03-03');
  expect([today.length, allTime.length]).toEqual([1, 2]);
});

const withFullBoard = (records, date) =>
  new Array(BOARD_PLACES).fill({ initials: 'X', points: 99, date }).reduce(withEntry, records);

test('today’s board comes back after a wrong clock, however well people played meanwhile', () => {
  const records = entered(5, 9);
  const after = ['2001-01-01', '2001-01-02', '2099-12-31'].reduce(withFullBoard, records);
  const { value } = RECORDS_FORMAT.read(RECORDS_FORMAT.write(after));
  expect(onDate(value, DATE).today).toEqual(records.today);
  const { today } = onDate(withEntry(value, { initials: 'N', points: 7, date: DATE }), DATE);
  expect(today.map(({ points }) => points)).toEqual([9, 7, 5]);
});

test('only the boards of the last four dates played are kept', () => {
  const dates = ['2026-03-09', '2026-03-03', '2026-03-04', '2026-03-05', '2026-03-06'];
  const { today } = dates.reduce(withFullBoard, NO_RECORDS);
  expect(new Set(today.map(({ date }) => date))).toEqual(new Set(dates.slice(1)));
});

test('a score is taken off both boards, and no other with it', () => {
  const rude = { initials: 'BAD', points: 7, date: DATE };
  const others = [rude, { ...rude, points: 8 }, { ...rude, date: '2026-03-01' }];
  const records = [...others, { ...rude, initials: 'OK' }].reduce(withEntry, NO_RECORDS);
  const { today, allTime } = withoutEntry(withEntry(records, rude), rude);
  expect(allTime).toHaveLength(4);
  expect(allTime).toEqual(expect.arrayContaining(records.allTime));
  expect(today).toHaveLength(4);
  expect(today).toEqual(expect.arrayContaining(records.today));
  expect(withoutEntry(records, { ...rude, points: 1 })).toEqual(records);
});

test('plays add up by day, and the oldest days go', () => {
  expect(withPlay(withPlay(NO_RECORDS, DATE, 2), DATE, 3).plays).toEqual({
    [DATE]: { matches: 2, players: 5 },
  });
  const dates = Array.from({ length: DAYS_KEPT + 5 }, (_, day) =>
    new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10),
  );
  const full = dates.reduce((records, date) => withPlay(records, date, 1), NO_RECORDS);
  expect(Object.keys(full.plays)).toEqual(dates.slice(5));
  // A clock that was reset must not lose the play that is being counted.
  expect(withPlay(full, '2001-01-01', 1).plays).toHaveProperty('2001-01-01');
});
