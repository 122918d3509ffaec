import fc from 'fast-check';
import { lacksSoloLimit, type Settings } from '../settings.ts';

const orNull = <T>(value: fc.Arbitrary<T>) => fc.oneof(fc.constant(null), value);

/** Every variant in every combination, for one to five seats. */
export const anySettings: fc.Arbitrary<Settings> = fc
  .record(
    {
      seats: fc.constantFrom(1, 2, 3, 4, 5),
      asksWhoCooked: fc.boolean(),
      decks: fc.oneof(
        fc.constant({ kind: 'standard' }),
        fc.constant({ kind: 'mixed' }),
        orNull(fc.integer({ min: 1, max: 22 })).map((rounds) => ({ kind: 'beginner', rounds })),
      ),
      foldLimit: orNull(
        fc.oneof(
          fc.integer({ min: 1, max: 8 }).map((folds) => ({ kind: 'fixed', folds })),
          fc.nat(3).map((folds) => ({ kind: 'overPar', folds })),
        ),
      ),
      timeLimitSeconds: orNull(fc.constantFrom(20, 32, 60)),
      lastCall: fc.boolean(),
      familyRounds: fc.constantFrom(null, null, null, null, null, null, 1, 5),
      freshCards: fc.boolean(),
    },
    { noNullPrototype: true },
  )
  .filter((settings) => !lacksSoloLimit(settings, settings.seats));

export const anySeed: fc.Arbitrary<number> = fc.noBias(fc.integer());
