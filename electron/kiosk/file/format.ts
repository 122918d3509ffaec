// What kiosk.json holds, and how each value is spelt there.

import { z } from 'zod';
import type { Hours, KioskSettings } from '../contract.ts';
import { rule } from '../mistake.ts';
import { pinHashSchema } from '../pin.ts';
import { DEFAULT_SETTINGS, settingsSchema, WEEKDAYS } from '../settings.ts';

export const VERSION = 1;

export interface Saved extends KioskSettings {
  /** The PIN's hash. */
  readonly pin: string | null;
}

export const DEFAULT_SAVED: Saved = { ...DEFAULT_SETTINGS, pin: null };

const DAY_RULE = rule('day');
const TIME = String.raw`((?:[01]?\d|2[0-3])[:.][0-5]\d|24[:.]00)`;
const DAY = new RegExp(String.raw`^\s*(?:closed|${TIME}\s*[-–—]\s*${TIME})\s*$`, 'i');

const day = z
  .string(DAY_RULE)
  .regex(DAY, DAY_RULE)
  .transform((text): Hours | null => {
    const [, opens, closes] = DAY.exec(text) ?? [];
    return opens ? { opens: tidyTime(opens), closes: tidyTime(closes) } : null;
  });

function tidyTime(time: string): string {
  return time.replace('.', ':').replace(/^24/, '00').padStart('HH:MM'.length, '0');
}

const week = z.record(z.enum(WEEKDAYS), day, rule('week'));

/** Each key is read by itself, so that one mistake spoils no other value. */
export const SCHEMAS: { readonly [Key in keyof Saved]: z.ZodType<Saved[Key]> } = {
  ...settingsSchema.shape,
  openingHours: z.preprocess((value) => (value === 'always' ? null : value), week.nullable()),
  pin: pinHashSchema.nullable(),
};

export function isKey(key: string): key is keyof Saved {
  return Object.hasOwn(SCHEMAS, key);
}

/** The values as the file spells them. */
export function spelt(values: Partial<Saved>): Record<string, unknown> {
  const { openingHours } = values;
  if (openingHours === undefined) return values;
  if (openingHours === null) return { ...values, openingHours: 'always' };
  const days = WEEKDAYS.map((weekday) => {
    const hours = openingHours[weekday];
    return [weekday, hours ? `${hours.opens}-${hours.closes}` : 'closed'];
  });
  return { ...values, openingHours: Object.fromEntries(days) };
}
