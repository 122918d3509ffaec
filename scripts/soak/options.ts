import { parseArgs } from 'node:util';
import { TINY_WINDOW, WINDOW } from '../driver/window.ts';
import { wholeNumber } from '../lib/cli.ts';

export interface Options {
  readonly length: { readonly minutes: number } | { readonly rounds: number };
  readonly seed: number;
  readonly json: boolean;
  readonly help: boolean;
}

export const USAGE = `Usage: npm run -s soak [-- <options>]

Plays the kiosk with five mice, throws faults in, and watches for errors, stuck screens and leaks.

  --minutes <n>   run for so long, in real time; 60 if not given
  --rounds <n>    run for so many rounds instead, on a sped-up clock
  --seed <n>      for the input and the order of faults; 1 if not given
  --json          print one JSON object in place of the table
  --help          print this

Progress goes to standard error. The exit status is 1 if the game failed, and 2 if the run could
not be made or was interrupted.`;

/** Throws, with the cause, on anything that the usage does not allow. */
export function readOptions(args: string[]): Options {
  const { minutes, rounds, seed, json, help } = parseArgs({
    args,
    options: {
      minutes: { type: 'string' },
      rounds: { type: 'string' },
      seed: { type: 'string', default: '1' },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  }).values;
  if (minutes !== undefined && rounds !== undefined)
    throw new Error('Give --minutes or --rounds, not both');
  const length =
    rounds === undefined
      ? { minutes: wholeNumber('minutes', minutes ?? '60', 1) }
      : { rounds: wholeNumber('rounds', rounds, 1) };
  return { length, seed: wholeNumber('seed', seed, 0), json, help };
}

/** All that differs between a run in real time and one at speed. Milliseconds are real ones. */
export type Pace = typeof REAL_TIME;

export const REAL_TIME = {
  clockSpeed: 1,
  window: WINDOW,
  /** The kiosk's setting, and so on the page's clock. */
  idleSeconds: 15,
  snapshotEveryMs: 100,
  betweenActionsMs: { least: 200, most: 900 },
  stayMs: { least: 10_000, most: 130_000 },
  /** How many moves make up a drag, 16 ms apart. */
  movesInDrag: 20,
  /** Longer than anything that the game may wait for by itself, such as a bot's serve. */
  stuckAfterMs: 75_000,
};

export const AT_SPEED: Pace = {
  clockSpeed: 100,
  window: TINY_WINDOW,
  idleSeconds: 240,
  snapshotEveryMs: 20,
  betweenActionsMs: { least: 0, most: 10 },
  stayMs: { least: 2000, most: 14_000 },
  movesInDrag: 1,
  stuckAfterMs: 15_000,
};
