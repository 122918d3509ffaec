import { z } from 'zod';
import { LESSONS } from '../practice/lessons.ts';
import { MEDALS } from '../practice/medals.ts';
import { type Format, versionedJson } from './format.ts';

/** Version 2 adds the keys that are optional here. */
export const PROFILES_VERSION = 2;
export const MOST_PROFILES = 8;

const countSchema = z.int().min(0);
const orderSchema = z.string().regex(/^[a-d][1-4]( [a-d][1-4]){0,3}$/);

const daySchema = z.object({ date: z.iso.date(), best: countSchema });

const progressSchema = z.object({
  /** Play has led into the lessons once, whether they were taken or skipped. */
  wasOfferedLessons: z.boolean(),
  lessons: z.array(z.enum(LESSONS)),
  /** By an order's tiles, in alphabetical order. */
  medals: z.record(orderSchema, z.enum(MEDALS)),
  /** The journey's orders that have been on the table, and have no medal yet. */
  seen: z.array(orderSchema).optional(),
  rush: z.object({
    best: countSchema,
    /** The last rush of the day that was played. */
    day: daySchema.nullable(),
    /** Those played before it, the latest last. A clock that was wrong may come back to one. */
    earlierDays: z.array(daySchema).optional(),
  }),
  matches: z.object({ played: countSchema, won: countSchema }),
  /** Of a right serve in a match. */
  fastestServeMs: countSchema.nullable(),
});

const profileSchema = z.object({
  /** It outlasts a change of name. A file without ids gets them as it is read. */
  id: z.int().optional(),
  name: z.string().min(1),
  progress: progressSchema,
});

const profilesSchema = z
  .object({
    version: z.literal([1, PROFILES_VERSION]),
    /** The highest id ever given, so that a deleted profile's is not given again. */
    lastId: countSchema.optional(),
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
  lastId: 0,
  current: null,
  guest: NO_PROGRESS,
  profiles: [],
};

export const PROFILES_FORMAT: Format<Profiles> = versionedJson(
  PROFILES_VERSION,
  profilesSchema.transform(withIds),
);

/** Today's version, in which every profile has an id of its own, even one copied by hand. */
export function withIds(all: Profiles): Profiles {
  let lastId = Math.max(all.lastId ?? 0, ...all.profiles.map(({ id = 0 }) => id));
  const ids = all.profiles.map(({ id }) => id);
  const profiles = all.profiles.map(({ id, ...profile }, place) => ({
    id: id !== undefined && ids.indexOf(id) === place ? id : ++lastId,
    ...profile,
  }));
  return { ...all, version: PROFILES_VERSION, lastId, profiles };
}
