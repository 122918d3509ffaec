import { z } from 'zod';
import { type Format, versionedJson } from './format.ts';

export const RECORDS_VERSION = 1;
export const BOARD_PLACES = 8;
/** A year, and enough of the one before it to compare a month. */
export const DAYS_KEPT = 400;

/** A clock can be wrong for a while, so a day's board outlasts this many other dates. */
const EARLIER_BOARDS_KEPT = 3;

/** A local date, as `YYYY-MM-DD`. */
const dateSchema = z.iso.date();

const entrySchema = z.object({ initials: z.string(), points: z.int().min(0), date: dateSchema });

const recordsSchema = z.object({
  version: z.literal(RECORDS_VERSION),
  /** Both boards have the best first. This one holds those of a few dates: see `onDate`. */
  today: z.array(entrySchema),
  allTime: z.array(entrySchema),
  plays: z.record(dateSchema, z.object({ matches: z.int().min(0), players: z.int().min(0) })),
});

export type Entry = Readonly<z.infer<typeof entrySchema>>;
/** What a kiosk remembers of its visitors. */
export type Records = Readonly<z.infer<typeof recordsSchema>>;
export type BoardName = 'today' | 'allTime';

export const BOARD_NAMES: readonly BoardName[] = ['today', 'allTime'];
export const NO_RECORDS: Records = { version: RECORDS_VERSION, today: [], allTime: [], plays: {} };
export const RECORDS_FORMAT: Format<Records> = versionedJson(RECORDS_VERSION, recordsSchema);

/** The place that a score would take, from 1, or null if it would not be on the board. */
export function placeOn(board: readonly Entry[], points: number): number | null {
  const place = 1 + board.filter((entry) => entry.points >= points).length;
  return points > 0 && place <= BOARD_PLACES ? place : null;
}

export function withEntry(records: Records, entry: Entry): Records {
  // The sort is stable, so whoever reached a score first stays ahead.
  const entered = (board: readonly Entry[]): Entry[] =>
    [...board, entry].sort((a, b) => b.points - a.points).slice(0, BOARD_PLACES);
  const others = records.today.filter(({ date }) => date !== entry.date);
  const keptDates = [...new Set(others.map(({ date }) => date))].slice(0, EARLIER_BOARDS_KEPT);
  const today = [
    ...entered(onDate(records, entry.date).today),
    ...others.filter(({ date }) => keptDates.includes(date)),
  ];
  return { ...records, today, allTime: entered(records.allTime) };
}

/** Takes one score off both boards. */
export function withoutEntry(records: Records, { initials, points, date }: Entry): Records {
  const removed = (board: readonly Entry[]): Entry[] => {
    const index = board.findIndex(
      (entry) => entry.initials === initials && entry.points === points && entry.date === date,
    );
    return board.filter((_, place) => place !== index);
  };
  return { ...records, today: removed(records.today), allTime: removed(records.allTime) };
}

export function withPlay(records: Records, date: string, players: number): Records {
  const { [date]: day = { matches: 0, players: 0 }, ...otherDays } = records.plays;
  const latest = Object.entries(otherDays)
    .sort(([a], [b]) => a.localeCompare(b))
    .slice(1 - DAYS_KEPT);
  const counted = { matches: day.matches + 1, players: day.players + players };
  return { ...records, plays: { ...Object.fromEntries(latest), [date]: counted } };
}

/** The boards as they are shown on a date. The same object if it has no other day's entries. */
export function onDate(records: Records, date: string): Records {
  const today = records.today.filter((entry) => entry.date === date);
  return today.length === records.today.length ? records : { ...records, today };
}
