import { cpus } from 'node:os';
import { app, type ProcessMetric, type UtilityProcess } from 'electron';
import { type CpuLoad, TICK_MS } from './timers.ts';

export const READER_NAME = 'Mouse reader';
export const PHONE_SERVER_NAME = 'Phone server';

interface Sample {
  readonly at: number;
  readonly idleMs: number;
  readonly spare: number;
  readonly cores: number;
  readonly processes: readonly ProcessMetric[];
}

let last: Sample = { at: -Infinity, idleMs: 0, spare: 0, cores: 1, processes: [] };

/** The average since the previous call, so the first call after a long gap says little. */
export function cpuLoadOf(pid: number | undefined): CpuLoad {
  // Over too short an interval, every process would seem idle.
  if (performance.now() - last.at >= TICK_MS / 2) last = sampleAfter(last);
  const { processes, cores, spare } = last;
  // Electron's percentage is of all cores together.
  const coresUsedBy = (matches: (process: ProcessMetric) => boolean): number =>
    ((processes.find(matches)?.cpu.percentCPUUsage ?? 0) / 100) * cores;
  return { own: coresUsedBy((process) => process.pid === pid), gpu: coresUsedBy(isGpu), spare };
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

/** False if there is no such process. A hung one would ignore any signal but SIGKILL. */
export function killProcess(pid: number | undefined): boolean {
  // To `kill`, 0 means every process of the group.
  if (!pid) return false;
  try {
    return process.kill(pid, 'SIGKILL');
  } catch {
    return false;
  }
}

/** One that is still being started cannot be killed yet. */
export function killUtilityProcess(child: UtilityProcess): void {
  if (!killProcess(child.pid)) child.once('spawn', () => killProcess(child.pid));
}
