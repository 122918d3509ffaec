import { median } from '../bench/figures.ts';
import { ROLES, type Role } from './processes.ts';

/** In shares of the run. Until the kills begin, every process lives on, and so would its leak. */
export const WARM_UP_ENDS = 0.15;
export const KILLS_BEGIN = 0.75;
/** The medians of fewer would be chance. */
const FEWEST_SAMPLES = 10;

export interface MemorySample {
  /** How much of the run had passed. */
  readonly share: number;
  readonly bytes: Readonly<Record<Role, number>>;
}

/** Medians, in bytes. */
export interface Trend {
  /** Of the first quarter of the samples between the warm-up and the kills. */
  readonly early: number;
  /** Of their last quarter. */
  readonly late: number;
  /** Of the samples among the kills. NaN without any. */
  readonly amongKills: number;
}

export type Trends = Readonly<Record<Role | 'all', Trend>>;

/** Null for a run that was too short to tell. */
export function trendsOf(samples: readonly MemorySample[]): Trends | null {
  const calm = samples.filter(({ share }) => share >= WARM_UP_ENDS && share < KILLS_BEGIN);
  const rough = samples.filter(({ share }) => share >= KILLS_BEGIN);
  const quarter = Math.floor(calm.length / 4);
  if (quarter < FEWEST_SAMPLES) return null;

  const trendOf = (bytesIn: (sample: MemorySample) => number): Trend => ({
    early: median(calm.slice(0, quarter).map(bytesIn)),
    late: median(calm.slice(-quarter).map(bytesIn)),
    amongKills: median(rough.map(bytesIn)),
  });
  const byRole = ROLES.map((role) => [role, trendOf(({ bytes }) => bytes[role])]);
  return { all: trendOf(totalOf), ...Object.fromEntries(byRole) };
}

export function totalOf({ bytes }: Pick<MemorySample, 'bytes'>): number {
  return ROLES.reduce((sum, role) => sum + bytes[role], 0);
}

export function growthPercent(from: number, to: number): number {
  return (100 * (to - from)) / from;
}
