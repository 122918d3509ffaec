import { z } from 'zod';
import { DIRECTIONS } from '../cloth/move.ts';
import { SIDE } from '../cloth/tiles.ts';
import { BOT_GRADES } from '../match/bot.ts';
import { CONTROLLER_KINDS, type Match, type TimedAction } from '../match/match.ts';
import { newMatch, reduce } from '../match/reducer.ts';
import { MOST_SEATS, settingsSchema } from '../match/settings.ts';
import { DECKS } from '../puzzle/orders.ts';
import { versionedJson } from './format.ts';
import { playerSchema } from './preferences.ts';

/**
 * Version 1 has only `guests`, as they were at the end. Version 2 logs who plays each seat. Version 3
 * names the guests' profiles, and lets a person take their cloth back from a bot. Version 4 has
 * Even table, Dinner service, hints, an easy start, a tournament's heats, and phones.
 */
export const CUT_OFF_VERSION = 4;
/** Several times what five players need for all the cards. Past it, see `shortenedLog`. */
export const LONGEST_LOG = 8000;

const seat = z
  .int()
  .min(0)
  .max(MOST_SEATS - 1);
const at = z.number();

const moveSchema = z.object({
  toward: z.enum(DIRECTIONS),
  line: z.int(),
  over: z.boolean(),
  tile: z
    .int()
    .min(0)
    .max(SIDE * SIDE - 1)
    .exactOptional(),
});

const actionSchema: z.ZodType<TimedAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), move: moveSchema, seat, at }),
  z.object({ type: z.enum(['undo', 'flatten', 'giveUp', 'hint', 'pass']), seat, at }),
  z.object({ type: z.literal('pick'), pile: z.enum([...DECKS, 'mixed']), seat, at }),
  z.object({ type: z.literal('serve'), seats: z.array(seat), at }),
  z.object({ type: z.literal('nameStarter'), seat: seat.nullable(), at }),
  z.object({
    type: z.literal('handOver'),
    seat,
    to: z.enum(CONTROLLER_KINDS),
    restoresHand: z.boolean().exactOptional(),
    at,
  }),
  z.object({ type: z.enum(['tick', 'clearTable']), at }),
]);

const guestSchema = playerSchema.extend({
  hem: seat,
  hasMarks: z.boolean(),
  /** Only the kind of device, as their numbers do not last. Null for any. */
  playsWith: z.enum(['mouse', 'pad', 'touch', 'keyboard', 'phone']).nullable(),
});

const fieldsSchema = z.object({
  version: z.literal([1, 2, 3, CUT_OFF_VERSION]),
  /** Where the match came from. */
  menu: z.enum(['title', 'setup', 'lobby', 'tournament']),
  seed: z.int32(),
  settings: settingsSchema,
  botGrade: z.enum(BOT_GRADES),
  guests: z.array(guestSchema),
  /** From the match's first action to the start of a round. */
  log: z.array(actionSchema).max(LONGEST_LOG).readonly(),
});

export type CutOffGuest = z.infer<typeof guestSchema>;
export type CutOffMatch = z.infer<typeof fieldsSchema>;

const cutOffSchema = fieldsSchema.pipe(
  z
    .custom<CutOffMatch>()
    .refine(hasGuestForEachSeat, { path: ['guests'], error: 'Expected one for each seat' })
    .refine(followsTheRules, { path: ['log'], error: 'It is not that of an unfinished match' }),
);

export const CUT_OFF_FORMAT = versionedJson(CUT_OFF_VERSION, cutOffSchema, 0);

/**
 * The part of its log from which a match would go on. A round that has been judged stands, and so
 * the next one is due; if it was the last, its check is shown again.
 */
export function logToResume({ phase }: Match, log: readonly TimedAction[]): readonly TimedAction[] {
  if (phase.name === 'countdown' || phase.name === 'folding') {
    return log.slice(
      0,
      log.findLastIndex(({ type }) => type === 'pick'),
    );
  }
  if (phase.name !== 'check' || phase.check.result) return log;
  return [...log, { type: 'clearTable', at: endOf(log) }];
}

/** The log of any version as today's. One that names no controllers gets them from `guests`. */
export function logWithControllers({ guests, log }: CutOffMatch): readonly TimedAction[] {
  if (log.some(({ type }) => type === 'handOver')) return log;
  const handOvers = guests.map(
    ({ kind }, seat): TimedAction => ({ type: 'handOver', seat, to: kind, at: 0 }),
  );
  return [...handOvers, ...log];
}

/** The match's time after these actions. A serve may be logged after later folds. */
export function endOf(log: readonly TimedAction[]): number {
  return log.reduce((latest, action) => Math.max(latest, action.at), 0);
}

function hasGuestForEachSeat({ guests, settings }: CutOffMatch): boolean {
  const hems = new Set(guests.map(({ hem }) => hem));
  return guests.length === settings.seats && hems.size === settings.seats;
}

function followsTheRules({ seed, settings, log }: CutOffMatch): boolean {
  let match = newMatch(seed, settings);
  for (const action of log) {
    const next = reduce(match, action);
    if (next === match) return false;
    match = next;
  }
  return match.phase.name !== 'over';
}
