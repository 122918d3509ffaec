import { z } from 'zod';
import { LEAST_ZOOM, MOST_ZOOM } from '../pictures/photoTile.ts';
import type { KioskSettings } from './contract.ts';
import { rule } from './mistake.ts';
import { WEEKDAYS } from './openingHours.ts';

export const DEFAULT_SETTINGS: KioskSettings = {
  cafeName: '',
  tonight: '',
  logo: null,
  modes: ['race', 'family', 'dinner', 'solo'],
  matchLength: 'medium',
  idleSeconds: 60,
  volume: 70,
  layout: 'upright',
  openingHours: null,
  startsAtLogin: false,
  allowsPhones: false,
  menu: null,
};

const MAX_NAME_LENGTH = 60;
const DISHES = 16;

const name = z
  .string(rule('text'))
  .refine(
    (text) => [...text].length <= MAX_NAME_LENGTH,
    rule('longText', { most: MAX_NAME_LENGTH }),
  );

const PICTURE_RULE = rule('picture');
/** No folder, drive or stream of any system, and neither `.` nor `..`, however it is padded. */
const picture = z.string(PICTURE_RULE).regex(/^(?![. ]*$)[^/\\:\p{Cc}]{1,255}$/u, PICTURE_RULE);

const time = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/);

function oneOf<const Words extends readonly string[]>(words: Words) {
  const quoted = words.map((word) => `"${word}"`);
  return z.enum(
    words,
    rule('oneOf', { others: quoted.slice(0, -1).join(', '), last: quoted[words.length - 1] }),
  );
}

function numberFrom(least: number, most: number) {
  const range = rule('number', { least, most });
  return z.number(range).min(least, range).max(most, range);
}

export const framingSchema = z.strictObject(
  { x: numberFrom(0, 100), y: numberFrom(0, 100), zoom: numberFrom(LEAST_ZOOM, MOST_ZOOM) },
  rule('framing'),
);

const MODES_RULE = rule('modes');
const MENU_RULE = rule('menu', { dishes: DISHES });

export const settingsSchema = z.strictObject({
  cafeName: name,
  tonight: name,
  logo: picture.nullable(),
  modes: z
    .array(oneOf(['race', 'family', 'dinner', 'solo']), MODES_RULE)
    .min(1, MODES_RULE)
    .refine((modes) => new Set(modes).size === modes.length, rule('modeTwice')),
  matchLength: oneOf(['short', 'medium', 'long']),
  idleSeconds: numberFrom(15, 600),
  volume: numberFrom(0, 100),
  layout: oneOf(['upright', 'flat']),
  openingHours: z
    .record(z.enum(WEEKDAYS), z.strictObject({ opens: time, closes: time }).nullable())
    .nullable(),
  startsAtLogin: z.boolean(rule('boolean')),
  allowsPhones: z.boolean(rule('boolean')),
  menu: z
    .array(
      z.strictObject({ name, picture, framing: framingSchema.optional() }, rule('dish')),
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
