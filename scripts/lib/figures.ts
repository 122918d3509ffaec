// The numbers that the benchmark and the soak report.

import { cpus, loadavg } from 'node:os';

export type Target =
  { readonly under: number } | { readonly atMost: number } | { readonly exactly: number };

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: Target;
}

export function figure(name: string, value: number, unit = '', target?: Target): Figure {
  return { name, value, unit, target };
}

/** Undefined for a figure without a target. */
export function meetsTarget({ value, target }: Figure): boolean | undefined {
  if (!target) return undefined;
  if ('under' in target) return value < target.under;
  return 'atMost' in target ? value <= target.atMost : value === target.exactly;
}

export function formatFigure(figure: Figure): string {
  const { name, value, unit, target } = figure;
  const line = `  ${name.padEnd(44)}${String(Number(value.toFixed(2))).padStart(9)} ${unit}`;
  if (!target) return line.trimEnd();
  return `${line.padEnd(64)}target ${inWords(target)}: ${meetsTarget(figure) ? 'met' : 'MISSED'}`;
}

function inWords(target: Target): string {
  if ('under' in target) return `under ${target.under}`;
  return 'atMost' in target ? `≤ ${target.atMost}` : String(target.exactly);
}

/** The smallest value that `percent` of the values do not exceed. NaN if there are none. */
export function percentile(values: readonly number[], percent: number): number {
  const rank = Math.ceil((values.length * percent) / 100);
  return Float64Array.from(values).sort()[rank - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export function growthPercent(from: number, to: number): number {
  return (100 * (to - from)) / from;
}

/** What the figures are measured on: as an object for the JSON, and as a line of text. */
export function describeComputer(): { computer: object; line: string } {
  const [cpu, cores, load] = [cpus()[0].model, cpus().length, loadavg()[0]];
  return { computer: { cpu, cores, load }, line: `${cores} × ${cpu}, load ${load} at the start` };
}
