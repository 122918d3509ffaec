import { cpus } from 'node:os';
import { app, type ProcessMetric } from 'electron';
import type { Load } from './load.ts';
import { TICK_MS } from './patience.ts';

export const READER_NAME = 'Mouse reader';

interface Sample {
  readonly at: number;
  readonly idleMs: number;
  readonly spare: number;
  readonly cores: number;
  readonly processes: readonly ProcessMetric[];
}

let last: Sample = { at: -Infinity, idleMs: 0, spare: 0, cores: 1, processes: [] };

/** It covers the time since the reading before, so the first of a row says little. */
export function loadOf(pid: number | undefined): Load {
  // Over a moment, every process would seem to do nothing.
  if (performance.now() - last.at >= TICK_MS / 2) last = sampleAfter(last);
  const { processes, cores, spare } = last;
  // Electron's percentage is of all cores together.
  const workOf = (isIt: (process: ProcessMetric) => boolean): number =>
    ((processes.find(isIt)?.cpu.percentCPUUsage ?? 0) / 100) * cores;
  return { own: workOf((process) => process.pid === pid), gpu: workOf(isGpu), spare };
}

function sampleAfter(before: Sample): Sample {
  const cores = cpus();
  const at = performance.now();
  const idleMs = cores.reduce((sum, { times }) => sum + times.idle, 0);
  const spare = (idleMs - before.idleMs) / (at - before.at);
  return { at, idleMs, spare, cores: cores.length, processes: app.getAppMetrics() };
}

export function gpuPid(): number | undefined {
  return app.getAppMetrics().find(isGpu)?.pid;
}

function isGpu({ type }: ProcessMetric): boolean {
  return type === 'GPU';
}

/** Says whether there was such a process. A hung one would not act on a gentler signal. */
export function killProcess(pid: number | undefined): boolean {
  // To `kill`, 0 means every process of the group.
  if (!pid) return false;
  try {
    return process.kill(pid, 'SIGKILL');
  } catch {
    return false;
  }
}
