import { z } from 'zod';
import { BOT_GRADES } from '../match/bot.ts';
import { MOST_SEATS, STANDARD, variantsSchema } from '../match/settings.ts';
import { versionedJson } from './format.ts';
import { QUALITIES } from './quality.ts';

export const PREFERENCES_VERSION = 4;
export const LONGEST_NAME = 16;
export const FULL_VOLUME = 100;
export const QUALITY_CHOICES = ['auto', ...QUALITIES] as const;

export const MOTION_CHOICES = ['system', 'reduced', 'full'] as const;

export const playerSchema = z.object({
  kind: z.enum(['person', 'bot']),
  /** Empty for the name that the game gives. */
  name: z.string(),
  /** Whose seat it is, or null for nobody's. Before version 4 it is absent, and the name says. */
  profileId: z.int().nullable().optional(),
});

const setupSchema = z.object({
  players: z.array(playerSchema).min(1).max(MOST_SEATS),
  botGrade: z.enum(BOT_GRADES),
  variants: variantsSchema,
});

const volumeSchema = z.number().min(0).max(FULL_VOLUME);

const version1Schema = z.object({
  version: z.literal(1),
  /** As the guest. A profile counts its own matches. */
  hasFinishedMatch: z.boolean(),
  /** The screen lies flat, and players sit around it. */
  isTableTop: z.boolean(),
  /** The set-up screen as it was left. */
  setup: setupSchema,
});

const version2Schema = version1Schema.extend({
  version: z.literal(2),
  /** `auto` goes by the measured frame time. */
  quality: z.enum(QUALITY_CHOICES),
  effectsVolume: volumeSchema,
  musicVolume: volumeSchema,
  /** Silences both, and keeps their volumes. */
  isMuted: z.boolean(),
});

const version3Schema = version2Schema.extend({
  version: z.literal(3),
  /** A language tag, or null to follow the system. One that the game lacks counts as null. */
  language: z.string().nullable(),
  motion: z.enum(MOTION_CHOICES),
  hasLargeText: z.boolean(),
  hasHighContrast: z.boolean(),
  /** No clock runs against the player. */
  isUntimed: z.boolean(),
});

const preferencesSchema = version3Schema.extend({
  version: z.literal(PREFERENCES_VERSION),
  /** The table is seen from straight above. */
  isOverhead: z.boolean().default(false),
});

const anyVersionSchema = z
  .discriminatedUnion(
    'version',
    [version1Schema, version2Schema, version3Schema, preferencesSchema],
    {
      error: `Expected a version number from 1 to ${PREFERENCES_VERSION}`,
    },
  )
  // Each version only adds keys, so an older file gets their defaults.
  .transform(
    (saved): Preferences => ({ ...DEFAULT_PREFERENCES, ...saved, version: PREFERENCES_VERSION }),
  );

export type PlayerSetup = z.infer<typeof playerSchema>;
export type Setup = z.infer<typeof setupSchema>;
export type Preferences = z.infer<typeof preferencesSchema>;

export const DEFAULT_PREFERENCES: Preferences = {
  version: PREFERENCES_VERSION,
  hasFinishedMatch: false,
  isTableTop: false,
  setup: {
    players: [
      { kind: 'person', name: '' },
      { kind: 'bot', name: '' },
      { kind: 'bot', name: '' },
    ],
    botGrade: 'cook',
    variants: STANDARD,
  },
  quality: 'auto',
  effectsVolume: 80,
  musicVolume: 60,
  isMuted: false,
  language: null,
  motion: 'system',
  hasLargeText: false,
  hasHighContrast: false,
  isUntimed: false,
  isOverhead: false,
};

export type PreferencesReading =
  | { readonly status: 'read'; readonly preferences: Preferences }
  | { readonly status: 'newer' }
  | { readonly status: 'damaged'; readonly cause: string };

export const PREFERENCES_FORMAT = versionedJson(PREFERENCES_VERSION, anyVersionSchema);

export function readPreferences(text: string): PreferencesReading {
  const reading = PREFERENCES_FORMAT.read(text);
  if (reading.status === 'damaged') return { status: 'damaged', cause: reading.cause };
  return reading.status === 'read' ? { status: 'read', preferences: reading.value } : reading;
}

export function writePreferences(preferences: Preferences): string {
  return PREFERENCES_FORMAT.write(preferences);
}
