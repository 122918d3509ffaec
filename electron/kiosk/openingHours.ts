import { z } from 'zod';
import type { Hours, OpeningHours, Weekday } from './contract.ts';
import { rule } from './mistake.ts';

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const satisfies readonly Weekday[];

const DAY_RULE = rule('day');
const TIME = String.raw`((?:[01]?\d|2[0-3])[:.][0-5]\d|24[:.]00)`;
const DAY = new RegExp(String.raw`^\s*(?:closed|${TIME}\s*[-–—]\s*${TIME})\s*$`, 'i');

const daySchema = z
  .string(DAY_RULE)
  .regex(DAY, DAY_RULE)
  .transform((text): Hours | null => {
    const [, opens, closes] = DAY.exec(text) ?? [];
    return opens ? { opens: normalizeTime(opens), closes: normalizeTime(closes) } : null;
  });

/** Reads the hours as kiosk.json has them: "always", or "closed" or "10:00-23:00" for each day. */
export const hoursInFileSchema: z.ZodType<OpeningHours | null> = z.preprocess(
  (value) => (value === 'always' ? null : value),
  z.record(z.enum(WEEKDAYS), daySchema, rule('week')).nullable(),
);

function normalizeTime(time: string): string {
  return time.replace('.', ':').replace(/^24/, '00').padStart('HH:MM'.length, '0');
}

/** The reverse of `hoursInFileSchema`. */
export function formatHours(week: OpeningHours | null): 'always' | Record<string, string> {
  if (!week) return 'always';
  const format = (day: Hours | null): string => (day ? `${day.opens}-${day.closes}` : 'closed');
  return Object.fromEntries(WEEKDAYS.map((weekday) => [weekday, format(week[weekday])]));
}

/** It compares local times, so daylight saving needs no special case. */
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
