import { parseArgs } from 'node:util';
import type { Measure } from './figures.ts';

const SECONDS = 20;

export interface Options {
  readonly json: boolean;
  readonly help: boolean;
  readonly seconds: number;
  readonly measures: readonly Measure[];
}

export function usageFor(measures: readonly Measure[]): string {
  return `Usage: npm run -s bench [-- <options>]

  --json          print one JSON object in place of the table
  --only <keys>   take only these measures, split by commas
  --seconds <n>   how long frames and mice are timed; ${SECONDS} if not given

Keys: ${measures.flatMap(namesOf).join(', ')}

The exit status is 1 if a target is missed, and 2 if something could not be measured.`;
}

/** Throws, with the cause, on anything that the usage does not allow. */
export function readOptions(args: string[], measures: readonly Measure[]): Options {
  const { json, help, only, seconds } = parseArgs({
    args,
    options: {
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
      only: { type: 'string' },
      seconds: { type: 'string', default: String(SECONDS) },
    },
  }).values;
  if (!/^[1-9]\d*$/.test(seconds)) throw new Error('--seconds takes a whole number');
  return {
    json,
    help,
    seconds: Number(seconds),
    measures: only === undefined ? measures : chosen(only.split(','), measures),
  };
}

function chosen(names: readonly string[], measures: readonly Measure[]): Measure[] {
  const known = measures.flatMap(namesOf);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no key "${unknown}"`);
  return measures.filter((measure) => namesOf(measure).some((name) => names.includes(name)));
}

function namesOf({ id, keys }: Measure): readonly string[] {
  return keys.length > 0 ? keys : [id];
}
