import { parseArgs } from 'node:util';
import { wholeNumber } from '../lib/cli.ts';
import { type Figure, meetsTarget } from '../lib/figures.ts';

export const DEFAULT_SECONDS = 20;

export interface Measure {
  readonly id: string;
  readonly title: string;
  /** The figures that stand at the top level of the JSON. By default, the one named `id`. */
  readonly keys?: readonly string[];
  take(seconds: number): Promise<Figure[]>;
}

/** What `--only` may call a measure. */
export function namesOf({ id, keys }: Measure): readonly string[] {
  return keys?.length ? keys : [id];
}

/** Throws, with the cause, on anything that the usage does not allow. */
export function readOptions(
  args: string[],
  all: readonly Measure[],
): { json: boolean; help: boolean; seconds: number; measures: Measure[] } {
  const { json, help, only, seconds } = parseArgs({
    args,
    options: {
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
      only: { type: 'string' },
      seconds: { type: 'string', default: String(DEFAULT_SECONDS) },
    },
  }).values;
  const known = all.flatMap(namesOf);
  const wanted = only?.split(',') ?? known;
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no key "${unknown}"`);
  const measures = all.filter((measure) => namesOf(measure).some((name) => wanted.includes(name)));
  return { json, help, seconds: wholeNumber('seconds', seconds, 1), measures };
}

/** A measure that failed has no figures, and its keys are null. */
export function jsonReport(computer: object, results: ReadonlyMap<Measure, Figure[]>): object {
  const headlines: Record<string, number | null> = {};
  const measures: Record<string, object[]> = {};
  for (const [{ id, keys = [id] }, figures] of results) {
    for (const key of keys)
      headlines[key] = figures.find(({ name }) => name === key)?.value ?? null;
    measures[id] = figures.map((figure) => ({ ...figure, met: meetsTarget(figure) }));
  }
  return { ...headlines, computer, measures };
}
