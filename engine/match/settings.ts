import { z } from 'zod';
import { DECK_SIZES } from '../puzzle/decks.ts';

export const MOST_SEATS = 5;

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
});

const settingsSchema = variantsSchema
  .extend({
    seats: z.int().min(1).max(MOST_SEATS),
    /** False where lots choose the first starter, as in a rematch. */
    asksWhoCooked: z.boolean(),
  })
  .refine(
    (settings) => !lacksSoloLimit(settings, settings.seats),
    'A solo game needs a fold limit or a time limit',
  );

export type DeckVariant = z.infer<typeof deckVariantSchema>;
export type FoldLimit = z.infer<typeof foldLimitSchema>;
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

export function lacksSoloLimit(variants: Variants, seats: number): boolean {
  return seats === 1 && variants.foldLimit === null && variants.timeLimitSeconds === null;
}

export function isFamily(variants: Variants): boolean {
  return variants.familyRounds !== null;
}

/** Throws, naming the setting, if no match can be played this way. */
export function checkSettings(settings: Settings): void {
  const { error } = settingsSchema.safeParse(settings);
  if (error) throw new RangeError(z.prettifyError(error));
}
