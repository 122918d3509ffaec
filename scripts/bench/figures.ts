export type Target =
  { readonly under: number } | { readonly atMost: number } | { readonly exactly: number };

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: Target;
}

/** Something to measure. Add one to the list in main.ts. */
export interface Measure {
  /** What `--only` and the JSON call it. */
  readonly id: string;
  readonly title: string;
  /** The names of its headline figures, which stand at the top level of the JSON. */
  readonly keys: readonly string[];
  take(seconds: number): Promise<Figure[]>;
}

/** Undefined for a figure without a target. */
export function meetsTarget({ value, target }: Figure): boolean | undefined {
  if (!target) return undefined;
  if ('under' in target) return value < target.under;
  return 'atMost' in target ? value <= target.atMost : value === target.exactly;
}

export function lineFor(figure: Figure): string {
  const { name, value, unit, target } = figure;
  const line = `  ${name.padEnd(44)}${String(Number(value.toFixed(2))).padStart(9)} ${unit}`;
  if (!target) return line.trimEnd();
  return `${line.padEnd(64)}target ${inWords(target)}: ${meetsTarget(figure) ? 'met' : 'MISSED'}`;
}

function inWords(target: Target): string {
  if ('under' in target) return `under ${target.under}`;
  return 'atMost' in target ? `≤ ${target.atMost}` : String(target.exactly);
}

/** The smallest value that `percent` of the values do not exceed. */
export function percentile(values: readonly number[], percent: number): number {
  return (
    Float64Array.from(values).sort()[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN
  );
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}
