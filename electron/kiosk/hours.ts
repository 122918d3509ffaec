import type { OpeningHours } from './contract.ts';
import { WEEKDAYS } from './settings.ts';

/** By the clock on the wall, so daylight saving needs no thought. */
export function isWithinHours(hours: OpeningHours | null, now: Date): boolean {
  if (!hours) return true;
  const time = now.toTimeString().slice(0, 'HH:MM'.length);
  // `getDay` counts from Sunday and the weekdays from Monday.
  const [today, yesterday] = [1, 2].map((back) => hours[WEEKDAYS[(now.getDay() + 7 - back) % 7]]);

  const isOpenToday =
    today !== null && time >= today.opens && (time < today.closes || today.closes <= today.opens);
  const isStillOpen =
    yesterday !== null && yesterday.closes <= yesterday.opens && time < yesterday.closes;
  return isOpenToday || isStillOpen;
}
