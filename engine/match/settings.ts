import { z } from 'zod';
import { COURSES } from '../practice/courses.ts';
import { SYMMETRIES } from '../practice/ideas.ts';
import { DECK_SIZES } from '../puzzle/decks.ts';

export const MOST_SEATS = 5;
export const STARS = 3;
export const MOST_STARS = 5;
export const LONGEST_HEAD_START_SECONDS = 15;

const deckVariantSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('standard') }),
  z.object({ kind: z.literal('mixed') }),
  z.object({
    kind: z.literal('beginner'),
    /** Basic cards only for this many rounds, or with null for the whole match. */
    rounds: z.int().min(1).max(DECK_SIZES.basic).nullable(),
  }),
]);

const foldLimitSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('fixed'), folds: z.int().min(1) }),
  z.object({ kind: z.literal('overPar'), folds: z.int().min(0) }),
]);

export const variantsSchema = z.object({
  decks: deckVariantSchema,
  foldLimit: foldLimitSchema.nullable(),
  timeLimitSeconds: z.number().positive().nullable(),
  lastCall: z.boolean(),
  /** The Family variant's number of rounds, or null to play for the last star. */
  familyRounds: z.int().min(1).nullable(),
  freshCards: z.boolean(),
  // The rest are absent from old files, and are off then.
  /** Even table: each seat gets a ticket of its own. It needs two seats. */
  isEven: z.boolean().optional(),
  /** Dinner service. The time limit is the length of the service, and no other variant counts. */
  isDinner: z.boolean().optional(),
  /** The first two cards have the lowest par that their deck has left. */
  startsEasy: z.boolean().optional(),
  /** A heat of a tournament: which orders it gets, and how they are mirrored or turned. */
  heat: z
    .object({
      ordersSeed: z.int32(),
      symmetry: z
        .int()
        .min(0)
        .max(SYMMETRIES - 1),
    })
    .optional(),
});

const handicapSchema = z.object({
  /** The stars to begin with. Family ignores it, since there all begin with none. */
  stars: z.int().min(1).max(MOST_STARS),
  /** How long before a player without one this player may begin to fold. */
  headStartSeconds: z.number().min(0).max(LONGEST_HEAD_START_SECONDS),
});

export const settingsSchema = variantsSchema
  .extend({
    seats: z.int().min(1).max(MOST_SEATS),
    /** False where lots choose the first starter, as in a rematch. */
    asksWhoCooked: z.boolean(),
    /** By seat. Without it, all play on equal terms. */
    handicaps: z.array(handicapSchema).optional(),
    /** By seat: the course at which each begins. Without it, all begin at the first. */
    levels: z
      .array(
        z
          .int()
          .min(0)
          .max(COURSES.length - 1),
      )
      .optional(),
  })
  .refine(
    (settings) => !lacksSoloLimit(settings, settings.seats),
    'A solo game needs a fold limit or a time limit',
  )
  .refine(
    ({ handicaps, seats }) => !handicaps || handicaps.length === seats,
    'There must be one handicap for each seat',
  );

export type DeckVariant = z.infer<typeof deckVariantSchema>;
export type FoldLimit = z.infer<typeof foldLimitSchema>;
export type Handicap = Readonly<z.infer<typeof handicapSchema>>;
export type Variants = Readonly<z.infer<typeof variantsSchema>>;
export type Settings = Readonly<z.infer<typeof settingsSchema>>;

export const STANDARD: Variants = {
  decks: { kind: 'standard' },
  foldLimit: null,
  timeLimitSeconds: null,
  lastCall: true,
  familyRounds: null,
  freshCards: false,
};

export const NO_HANDICAP: Handicap = { stars: STARS, headStartSeconds: 0 };

export function handicapOf({ handicaps }: Settings, seat: number): Handicap {
  return handicaps?.[seat] ?? NO_HANDICAP;
}

export function lacksSoloLimit(variants: Variants, seats: number): boolean {
  return seats === 1 && variants.foldLimit === null && variants.timeLimitSeconds === null;
}

export function isFamily(variants: Variants): boolean {
  return variants.familyRounds !== null;
}

export function isEvenTable({ isEven, isDinner, seats }: Settings): boolean {
  return isEven === true && !isDinner && seats > 1;
}

/** Each seat has orders of its own, at its level, and no card is shared. */
export function hasOwnOrders(settings: Settings): boolean {
  return isEvenTable(settings) || settings.isDinner === true;
}

export function allowsHints(variants: Variants): boolean {
  return variants.isDinner === true || (isFamily(variants) && !variants.heat);
}

/** Throws, naming the setting, if no match can be played this way. */
export function checkSettings(settings: Settings): void {
  const { error } = settingsSchema.safeParse(settings);
  if (error) throw new RangeError(z.prettifyError(error));
}
