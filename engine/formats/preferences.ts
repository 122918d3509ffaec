import { z } from 'zod';
import { BOT_GRADES } from '../match/bot.ts';
import { MOST_SEATS, STANDARD, variantsSchema } from '../match/settings.ts';
import { QUALITIES } from './quality.ts';

export const PREFERENCES_VERSION = 2;
export const LONGEST_NAME = 16;
export const FULL_VOLUME = 100;
export const QUALITY_CHOICES = ['auto', ...QUALITIES] as const;

const playerSchema = z.object({
  kind: z.enum(['person', 'bot']),
  /** Empty for the name that the game gives. */
  name: z.string(),
});

const setupSchema = z.object({
  players: z.array(playerSchema).min(1).max(MOST_SEATS),
  botGrade: z.enum(BOT_GRADES),
  variants: variantsSchema,
});

const volumeSchema = z.number().min(0).max(FULL_VOLUME);

const version1Schema = z.object({
  version: z.literal(1),
  hasFinishedMatch: z.boolean(),
  /** The screen lies flat, and players sit around it. */
  isTableTop: z.boolean(),
  /** The set-up screen as it was left. */
  setup: setupSchema,
});

const preferencesSchema = version1Schema.extend({
  version: z.literal(PREFERENCES_VERSION),
  /** `auto` goes by the measured frame time. */
  quality: z.enum(QUALITY_CHOICES),
  effectsVolume: volumeSchema,
  musicVolume: volumeSchema,
  /** Silences both, and keeps their volumes. */
  isMuted: z.boolean(),
});

const anyVersionSchema = z
  .discriminatedUnion('version', [version1Schema, preferencesSchema], {
    error: `Expected a version number from 1 to ${PREFERENCES_VERSION}`,
  })
  // Version 2 only adds keys, so an older file gets their defaults.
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
};

export type PreferencesReading =
  | { readonly status: 'read'; readonly preferences: Preferences }
  | { readonly status: 'newer' }
  | { readonly status: 'damaged'; readonly cause: string };

export function readPreferences(text: string): PreferencesReading {
  let json: unknown;
  try {
    // Trimming also drops the byte-order mark that some editors add.
    json = JSON.parse(text.trim());
  } catch (error) {
    return { status: 'damaged', cause: (error as SyntaxError).message };
  }
  if (z.object({ version: z.number().gt(PREFERENCES_VERSION) }).safeParse(json).success) {
    return { status: 'newer' };
  }
  const { data, error } = anyVersionSchema.safeParse(json);
  if (data) return { status: 'read', preferences: data };
  const [{ path, message }] = error.issues;
  return { status: 'damaged', cause: [path.join('.'), message].filter(Boolean).join(': ') };
}

export function writePreferences(preferences: Preferences): string {
  return `${JSON.stringify(preferences, null, 2)}\n`;
}
