import { range } from '../../../widgets/range.ts';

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
