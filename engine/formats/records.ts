import { z } from 'zod';
import { type Format, versionedJson } from './format.ts';

export const RECORDS_VERSION = 1;
export const BOARD_PLACES = 8;
/** A year, and enough of the one before it to compare a month. */
export const DAYS_KEPT = 400;

/** A local date, as `YYYY-MM-DD`. */
const dateSchema = z.iso.date();

const entrySchema = z.object({ initials: z.string(), points: z.int().min(0), date: dateSchema });

const recordsSchema = z.object({
  version: z.literal(RECORDS_VERSION),
  /** Both boards have the best first. */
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
  const { today, allTime } = onDate(records, entry.date);
  return { ...records, today: entered(today), allTime: entered(allTime) };
}

export function withPlay(records: Records, date: string, players: number): Records {
  const { [date]: day = { matches: 0, players: 0 }, ...otherDays } = records.plays;
  const latest = Object.entries(otherDays)
    .sort(([a], [b]) => a.localeCompare(b))
    .slice(1 - DAYS_KEPT);
  const counted = { matches: day.matches + 1, players: day.players + players };
  return { ...records, plays: { ...Object.fromEntries(latest), [date]: counted } };
}

/** Without another day's entries on today's board. The same object if there are none. */
export function onDate(records: Records, date: string): Records {
  const today = records.today.filter((entry) => entry.date === date);
  return today.length === records.today.length ? records : { ...records, today };
}
