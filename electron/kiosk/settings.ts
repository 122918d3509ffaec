import { z } from 'zod';
import type { KioskSettings, Weekday } from './contract.ts';

export const DEFAULT_SETTINGS: KioskSettings = {
  cafeName: '',
  logo: null,
  modes: ['race', 'family', 'solo'],
  matchLength: 'medium',
  idleSeconds: 60,
  volume: 70,
  layout: 'upright',
  openingHours: null,
  startsAtLogin: false,
  menu: null,
};

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const satisfies readonly Weekday[];

const LONGEST_NAME = 60;
const DISHES = 16;

// Each error finishes a sentence that begins with the key.
const name = z
  .string('must be text in double quotes')
  .refine((text) => [...text].length <= LONGEST_NAME, `must be at most ${LONGEST_NAME} characters`);

const PICTURE_RULE = 'must be the name of a file in the pictures folder, such as "soup.png"';
/** No folder, drive or stream of any system, and neither `.` nor `..`, however it is padded. */
const picture = z.string(PICTURE_RULE).regex(/^(?![. ]*$)[^/\\:\p{Cc}]{1,255}$/u, PICTURE_RULE);

const time = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/);

function oneOf<const Words extends readonly string[]>(words: Words) {
  const quoted = words.map((word) => `"${word}"`);
  return z.enum(words, `must be ${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}`);
}

function numberFrom(least: number, most: number) {
  const rule = `must be a number from ${least} to ${most}`;
  return z.number(rule).min(least, rule).max(most, rule);
}

const MODES_RULE = 'must list at least one mode, such as ["race", "solo"]';
const MENU_RULE = `must list exactly ${DISHES} dishes, or be null`;

export const settingsSchema = z.strictObject({
  cafeName: name,
  logo: picture.nullable(),
  modes: z
    .array(oneOf(['race', 'family', 'solo']), MODES_RULE)
    .min(1, MODES_RULE)
    .refine((modes) => new Set(modes).size === modes.length, 'must name each mode only once'),
  matchLength: oneOf(['short', 'medium', 'long']),
  idleSeconds: numberFrom(15, 600),
  volume: numberFrom(0, 100),
  layout: oneOf(['upright', 'flat']),
  openingHours: z
    .record(z.enum(WEEKDAYS), z.strictObject({ opens: time, closes: time }).nullable())
    .nullable(),
  startsAtLogin: z.boolean('must be true or false, without quotes'),
  menu: z
    .array(
      z.strictObject({ name, picture }, 'must be like { "name": "Soup", "picture": "soup.png" }'),
      MENU_RULE,
    )
    .length(DISHES, MENU_RULE)
    .nullable(),
}) satisfies z.ZodType<KioskSettings>;

export const changesSchema = settingsSchema
  .partial()
  .refine(
    (changes) => Object.values(changes).every((value) => value !== undefined),
    'A change needs a value',
  );
