import { cpus } from 'node:os';
import { app, type ProcessMetric } from 'electron';
import type { Load } from './load.ts';

export const READER_NAME = 'Mouse reader';

/** Each reading covers the time since the one before, so the first of a row says little. */
export class LoadMeter {
  private last = { at: -Infinity, idleMs: 0 };

  read(pid: number | undefined): Load {
    const cores = cpus();
    const before = this.last;
    this.last = {
      at: performance.now(),
      idleMs: cores.reduce((sum, { times }) => sum + times.idle, 0),
    };
    const processes = app.getAppMetrics();
    // Electron's percentage is of all cores together.
    const workOf = (isIt: (process: ProcessMetric) => boolean): number =>
      ((processes.find(isIt)?.cpu.percentCPUUsage ?? 0) / 100) * cores.length;
    return {
      own: workOf((process) => process.pid === pid),
      gpu: workOf(isGpu),
      spare: (this.last.idleMs - before.idleMs) / (this.last.at - before.at),
    };
  }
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
