import { execFileSync } from 'node:child_process';
import { buildNodeScript } from '../lib/bundle.ts';
import { type Figure, figure, median } from '../lib/figures.ts';
import type { Sweep } from './processes/hints.ts';

const ORDERS = 430;
const CLOTHS = 90_612;
const RUNS = 7;

export async function allOrders(): Promise<Figure[]> {
  const script = await buildNodeScript('bench/processes/allOrders.ts');
  const runs = inNewProcesses<{ ms: number; orders: number }>(RUNS, script);
  if (runs.some(({ orders }) => orders !== ORDERS)) throw new Error('Orders were left out');
  const times = runs.map(({ ms }) => ms);
  return [
    figure('allOrdersMs', median(times), 'ms', { atMost: 100 }),
    figure(`slowest of ${RUNS} processes`, Math.max(...times), 'ms'),
  ];
}

export async function slowestHint(): Promise<Figure[]> {
  const script = await buildNodeScript('bench/processes/hints.ts');
  const [{ cloths, hints, slowest }] = inNewProcesses<Sweep>(1, script);
  if (cloths !== CLOTHS) throw new Error(`${cloths} cloths were tried, not ${CLOTHS}`);
  const coldRuns = slowest.map((hint) =>
    inNewProcesses<number>(RUNS, script, JSON.stringify(hint)),
  );
  const cold = Math.max(...coldRuns.map(median));
  const undisturbed = Math.max(...coldRuns.map((times) => Math.min(...times)));
  const warm = Math.max(...slowest.map(({ ms }) => ms));
  return [
    figure('hintMs', Math.max(cold, warm), 'ms', { atMost: 4 }),
    figure('as the first of a new process', cold, 'ms'),
    figure('the same, in its least disturbed run', undisturbed, 'ms'),
    figure('after many others', warm, 'ms'),
    figure('hints tried', hints),
  ];
}

function inNewProcesses<Result>(length: number, ...args: string[]): Result[] {
  return Array.from({ length }, () => JSON.parse(String(execFileSync(process.execPath, args))));
}
