import { cpus, loadavg } from 'node:os';
import { type Figure, type Measure, meetsTarget } from './figures.ts';

export interface Computer {
  readonly cpu: string;
  readonly cores: number;
  readonly load: number;
}

export interface Outcome {
  readonly measure: Measure;
  /** Empty if the measure failed. */
  readonly figures: readonly Figure[];
}

export function computerNow(): Computer {
  return { cpu: cpus()[0].model, cores: cpus().length, load: loadavg()[0] };
}

export function lineAbout({ cores, cpu, load }: Computer): string {
  return `${cores} × ${cpu}, load ${load} at the start`;
}

/** The whole run as one object. The keys of a measure that failed are null. */
export function reportOf(computer: Computer, outcomes: readonly Outcome[]): object {
  const headlines = outcomes.flatMap(({ measure, figures }) =>
    measure.keys.map((key) => [key, figures.find(({ name }) => name === key)?.value ?? null]),
  );
  const details = outcomes.map(({ measure, figures }) => [
    measure.id,
    figures.map((figure) => ({ ...figure, met: meetsTarget(figure) })),
  ]);
  return { ...Object.fromEntries(headlines), computer, measures: Object.fromEntries(details) };
}
