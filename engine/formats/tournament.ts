import * as z from 'zod';
import { MOST_SEATS } from '../match/settings.ts';
import type { Format } from './format.ts';
import { versionedJson } from './format.ts';

export const TOURNAMENT_VERSION = 1;
export const ENTRANTS = { fewest: 4, most: 32 };
export const FEWEST_TOURNAMENT_SEATS = 3;
export const MOST_STAGES = 3;
/** In letters as people count them. */
export const LONGEST_ENTRANT_NAME = 24;

const id = z.int().min(0);
const stage = z
  .int()
  .min(0)
  .max(MOST_STAGES + 1);

const entrantSchema = z.object({
  id,
  name: z.string().min(1),
  hasLeft: z.boolean(),
  /** Those before they came, and those that they were not there for. */
  missedStages: z.array(stage).readonly(),
});

const placingSchema = z.object({
  id,
  /** From 1. Players who tie have the same. */
  place: z.int().min(1).max(MOST_SEATS),
  rightServes: z.int().min(0),
  /** Of all rounds. One without a right serve counts as its whole time limit. */
  ms: z.number().min(0),
});

const heatSchema = z.object({
  /** It is never given twice, and seeds the heat's match. */
  id,
  /** From 1. The final's is one more than the tournament has stages. */
  stage,
  /** By seat. */
  players: z.array(id).min(2).max(MOST_SEATS).readonly(),
  /** One of the players, who only keeps another company, and scores nothing. */
  standIn: id.nullable(),
  hasBegun: z.boolean(),
  placings: z.array(placingSchema).readonly().nullable(),
});

/** What lets the players' phones back in after a crash. */
const phoneSessionSchema = z.object({
  secret: z.string().min(1),
  code: z.string().min(1),
  phones: z.array(z.object({ token: z.string(), name: z.string() })).readonly(),
});

const tournamentSchema = z
  .object({
    version: z.literal(TOURNAMENT_VERSION),
    seed: z.int32(),
    seats: z.int().min(FEWEST_TOURNAMENT_SEATS).max(MOST_SEATS),
    stages: z.int().min(1).max(MOST_STAGES),
    /** The one being played, or 0 while players sign up. */
    stage,
    entrants: z.array(entrantSchema).max(ENTRANTS.most).readonly(),
    /** In the order of play. */
    heats: z.array(heatSchema).readonly(),
    lastId: id,
    phones: phoneSessionSchema.optional(),
  })
  .refine(
    ({ entrants, heats }) =>
      heats.every(({ players, placings }) =>
        [...players, ...(placings ?? []).map((placing) => placing.id)].every((player) =>
          entrants.some((entrant) => entrant.id === player),
        ),
      ),
    { path: ['heats'], error: 'A heat names somebody who has not entered' },
  );

export type Entrant = Readonly<z.infer<typeof entrantSchema>>;
export type Placing = Readonly<z.infer<typeof placingSchema>>;
export type Heat = Readonly<z.infer<typeof heatSchema>>;
export type PhoneSession = Readonly<z.infer<typeof phoneSessionSchema>>;
export type Tournament = Readonly<z.infer<typeof tournamentSchema>>;

export const TOURNAMENT_FORMAT: Format<Tournament> = versionedJson(
  TOURNAMENT_VERSION,
  tournamentSchema,
);
