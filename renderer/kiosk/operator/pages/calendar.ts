import { range } from '../../../widgets/range.ts';

const MINUTES_A_DAY = 24 * 60;
const QUARTER = 15;

/** By whole hours, round the clock. Times are `HH:MM`. */
export function hoursLater(time: string, hours: number): string {
  return timeOf(minutesOf(time) + 60 * hours);
}

/** To the next quarter of an hour, or the one before: 08:20 goes to 08:30 or 08:15. */
export function nextQuarter(time: string, way: 1 | -1): string {
  const quarters = minutesOf(time) / QUARTER;
  return timeOf(QUARTER * (way > 0 ? Math.floor(quarters) + 1 : Math.ceil(quarters) - 1));
}

function minutesOf(time: string): number {
  const [hours, minutes] = time.split(':').map(Number);
  return 60 * hours + minutes;
}

function timeOf(minutes: number): string {
  const ofDay = (minutes + MINUTES_A_DAY) % MINUTES_A_DAY;
  return [Math.floor(ofDay / 60), ofDay % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

export const DAYS_A_PAGE = 14;
/** A clock that was once set to 1970 must not make fifty years to leaf through. */
const MOST_PAGES = 29;
const DAY_MS = 24 * 60 * 60_000;

/** Whole pages of days that end today, back to the first of these `YYYY-MM-DD`. */
export function daysToShow(played: readonly string[], today: Date): Date[] {
  const [year, month, day] = [today.getFullYear(), today.getMonth(), today.getDate()];
  // Counted in UTC, where the clocks never change.
  const ages = played.map((date) => (Date.UTC(year, month, day) - Date.parse(date)) / DAY_MS);
  const pages = Math.min(MOST_PAGES, 1 + Math.floor(Math.max(0, ...ages) / DAYS_A_PAGE));
  return range(1 - pages * DAYS_A_PAGE, 0).map((offset) => new Date(year, month, day + offset));
}
