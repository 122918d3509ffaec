import { parseArgs } from 'node:util';

const MINUTES = 60;
const SEED = 1;

/** How long a run goes on. */
export type Length = { readonly minutes: number } | { readonly rounds: number };

export interface Options {
  readonly length: Length;
  readonly seed: number;
  readonly json: boolean;
  readonly help: boolean;
}

export const USAGE = `Usage: npm run -s soak [-- <options>]

Plays the kiosk with five mice, throws faults in, and watches for errors, stuck screens and leaks.

  --minutes <n>   run for so long, in real time; ${MINUTES} if not given
  --rounds <n>    run for so many rounds instead, on a sped-up clock
  --seed <n>      for the input and the order of faults; ${SEED} if not given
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
      seed: { type: 'string', default: String(SEED) },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  }).values;
  if (minutes !== undefined && rounds !== undefined)
    throw new Error('Give --minutes or --rounds, not both');
  const length =
    rounds === undefined
      ? { minutes: wholeNumber('minutes', minutes ?? String(MINUTES), 1) }
      : { rounds: wholeNumber('rounds', rounds, 1) };
  return { length, seed: wholeNumber('seed', seed, 0), json, help };
}

function wholeNumber(flag: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${flag} takes a whole number from ${least} to 999999999, not "${text}"`);
}
