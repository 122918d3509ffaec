import * as z from 'zod';
import type { TimedAction } from '../match/match.ts';
import type { Settings } from '../match/settings.ts';
import { MOST_SEATS } from '../match/settings.ts';
import type { Format } from './format.ts';
import { versionedJson } from './format.ts';

export const SERVICES_VERSION = 1;

const bestSchema = z.object({
  seats: z.int().min(1).max(MOST_SEATS),
  tips: z.int().min(0),
  stars: z.int().min(0),
  date: z.iso.date(),
});

const servicesSchema = z.object({
  version: z.literal(SERVICES_VERSION),
  bests: z.array(bestSchema).readonly(),
});

export type BestService = Readonly<z.infer<typeof bestSchema>>;
/** The best Dinner service for each number of seats. */
export type BestServices = Readonly<z.infer<typeof servicesSchema>>;

export const NO_SERVICES: BestServices = { version: SERVICES_VERSION, bests: [] };
export const SERVICES_FORMAT: Format<BestServices> = versionedJson(
  SERVICES_VERSION,
  servicesSchema,
);

export function bestFor({ bests }: BestServices, seats: number): BestService | undefined {
  return bests.find((best) => best.seats === seats);
}

/** The same object, unless this service has earned more than any before it. */
export function withBest(services: BestServices, best: BestService): BestServices {
  if (best.tips <= (bestFor(services, best.seats)?.tips ?? 0)) return services;
  return {
    ...services,
    bests: [...services.bests.filter(({ seats }) => seats !== best.seats), best],
  };
}

/** Only a timed service that people played by themselves, from first to last, can be a best. */
export function maySetBest({ timeLimitSeconds }: Settings, log: readonly TimedAction[]): boolean {
  return (
    timeLimitSeconds !== null &&
    log.every((action) => action.type !== 'handOver' || action.to === 'person')
  );
}
