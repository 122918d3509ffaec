/** The work of the last moments, in processor cores. */
export interface Load {
  /** Of the process that is being waited for. */
  readonly own: number;
  readonly gpu: number;
  /** What nothing on the machine made use of. */
  readonly spare: number;
}

/** Less than this is a process's background noise. */
export const AT_WORK = 0.03;

/**
 * The share of the time in which a process could work: what it took, and what it left unused. Even
 * a busy machine gives a little to whoever asks, so one that took nothing has not asked.
 */
export function chanceUnder({ own, spare }: Load): number {
  return own === 0 ? 1 : own + spare;
}
