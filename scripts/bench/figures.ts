export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: { readonly under: number } | { readonly exactly: number };
}

/** Something to measure. Add one to the list in main.ts. */
export interface Measure {
  readonly name: string;
  take(seconds: number): Promise<Figure[]>;
}

/** Undefined for a figure without a target. */
export function meetsTarget({ value, target }: Figure): boolean | undefined {
  if (!target) return undefined;
  return 'under' in target ? value < target.under : value === target.exactly;
}

export function lineFor(figure: Figure): string {
  const { name, value, unit, target } = figure;
  const line = `  ${name.padEnd(36)}${String(Number(value.toFixed(2))).padStart(9)} ${unit}`;
  if (!target) return line.trimEnd();
  const wanted = 'under' in target ? `under ${target.under}` : target.exactly;
  return `${line.padEnd(56)}target ${wanted}: ${meetsTarget(figure) ? 'met' : 'MISSED'}`;
}

/** The smallest value that `percent` of the values do not exceed. */
export function percentile(values: readonly number[], percent: number): number {
  return (
    Float64Array.from(values).sort()[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN
  );
}
