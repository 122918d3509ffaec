import { z } from 'zod';
import { LESSONS } from '../practice/lessons.ts';
import { MEDALS } from '../practice/medals.ts';
import { type Format, versionedJson } from './format.ts';

export const PROFILES_VERSION = 1;
export const MOST_PROFILES = 8;

const countSchema = z.int().min(0);
const orderSchema = z.string().regex(/^[a-d][1-4]( [a-d][1-4]){0,3}$/);

const progressSchema = z.object({
  /** Play has led into the lessons once, whether they were taken or skipped. */
  wasOfferedLessons: z.boolean(),
  lessons: z.array(z.enum(LESSONS)),
  /** By an order's tiles, in alphabetical order. */
  medals: z.record(orderSchema, z.enum(MEDALS)),
  rush: z.object({
    best: countSchema,
    /** The last rush of the day that was played. */
    day: z.object({ date: z.iso.date(), best: countSchema }).nullable(),
  }),
  matches: z.object({ played: countSchema, won: countSchema }),
  /** Of a right serve in a match. */
  fastestServeMs: countSchema.nullable(),
});

const profileSchema = z.object({ name: z.string().min(1), progress: progressSchema });

const profilesSchema = z
  .object({
    version: z.literal(PROFILES_VERSION),
    /** The name of whoever is playing, or null for a guest. */
    current: z.string().nullable(),
    /** What all who play without a profile have done together. */
    guest: progressSchema,
    profiles: z.array(profileSchema).max(MOST_PROFILES),
  })
  .refine(({ profiles }) => new Set(profiles.map(({ name }) => name)).size === profiles.length, {
    path: ['profiles'],
    error: 'Two profiles have the same name',
  });

export type Progress = Readonly<z.infer<typeof progressSchema>>;
export type Profile = Readonly<z.infer<typeof profileSchema>>;
export type Profiles = Readonly<z.infer<typeof profilesSchema>>;

export const NO_PROGRESS: Progress = {
  wasOfferedLessons: false,
  lessons: [],
  medals: {},
  rush: { best: 0, day: null },
  matches: { played: 0, won: 0 },
  fastestServeMs: null,
};

export const NO_PROFILES: Profiles = {
  version: PROFILES_VERSION,
  current: null,
  guest: NO_PROGRESS,
  profiles: [],
};

export const PROFILES_FORMAT: Format<Profiles> = versionedJson(PROFILES_VERSION, profilesSchema);
