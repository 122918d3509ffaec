import { setTimeout as sleep } from 'node:timers/promises';
import type { Eyes } from './eyes.ts';
import type { Hand } from './hand.ts';
import type { Journal } from './journal.ts';
import type { Pace } from './pace.ts';
import type { RunningApp } from './runningApp.ts';

/** What everybody in a run shares. */
export interface Cafe {
  readonly app: RunningApp;
  readonly folder: string;
  readonly eyes: Eyes;
  readonly hands: readonly Hand[];
  readonly pace: Pace;
  readonly journal: Journal;
  /** Every wait throws once this says that the run is over. */
  readonly closing: AbortSignal;
}

export function wait({ closing }: Cafe, ms: number): Promise<void> {
  return sleep(ms, undefined, { signal: closing });
}
