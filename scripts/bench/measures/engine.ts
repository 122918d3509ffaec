import { execFileSync } from 'node:child_process';
import { type NodeScript, nodeScript } from '../bundle.ts';
import { type Measure, median } from '../figures.ts';
import type { AllOrdersRun } from '../processes/allOrders.ts';
import type { Sweep } from '../processes/hintSweep.ts';

const ORDERS = 430;
const CLOTHS = 90_612;
const RUNS = 7;

export const allOrders: Measure = {
  id: 'allOrdersMs',
  title: `Par and deck of all ${ORDERS} orders, in a new process`,
  keys: ['allOrdersMs'],
  async take() {
    const runs = repeat(() => inNewProcess<AllOrdersRun>('processes/allOrders'));
    if (runs.some(({ cards }) => cards !== ORDERS)) throw new Error('Orders were left out');
    const times = runs.map(({ ms }) => ms);
    return [
      { name: 'allOrdersMs', value: median(times), unit: 'ms', target: { atMost: 100 } },
      { name: `slowest of ${RUNS} processes`, value: Math.max(...times), unit: 'ms' },
    ];
  },
};

export const hint: Measure = {
  id: 'hintMs',
  title: 'The slowest hint',
  keys: ['hintMs'],
  async take() {
    const { cloths, hints, slowest } = inNewProcess<Sweep>('processes/hintSweep');
    if (cloths !== CLOTHS) throw new Error(`${cloths} cloths were tried, not ${CLOTHS}`);
    const firstTimes = slowest.map((slow) =>
      repeat(() => inNewProcess<number>('processes/firstHint', JSON.stringify(slow))),
    );
    const cold = Math.max(...firstTimes.map(median));
    const undisturbed = Math.max(...firstTimes.map((times) => Math.min(...times)));
    const warm = Math.max(...slowest.map(({ ms }) => ms));
    return [
      { name: 'hintMs', value: Math.max(cold, warm), unit: 'ms', target: { atMost: 4 } },
      { name: 'as the first of a new process', value: cold, unit: 'ms' },
      { name: 'the same, in its least disturbed run', value: undisturbed, unit: 'ms' },
      { name: 'after many others', value: warm, unit: 'ms' },
      { name: 'hints tried', value: hints, unit: '' },
    ];
  },
};

function repeat<Result>(run: () => Result): Result[] {
  return Array.from({ length: RUNS }, run);
}

function inNewProcess<Result>(script: NodeScript, ...args: string[]): Result {
  return JSON.parse(
    execFileSync(process.execPath, [nodeScript(script), ...args], { encoding: 'utf8' }),
  );
}
