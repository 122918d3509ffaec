// The app's processes and their memory, from /proc.

import { readdirSync, readFileSync } from 'node:fs';

export const ROLES = ['main', 'renderer', 'GPU process', 'mouse reader', 'others'] as const;

export type Role = (typeof ROLES)[number];
export type Process = { readonly pid: number; readonly role: Role };

/** The app's main process and all that descend from it, and so no other process on the computer. */
export function processesOf(main: number): Process[] {
  const pids = readdirSync('/proc').map(Number).filter(Number.isInteger);
  const parentOf = (pid: number): number => Number(/PPid:\s+(\d+)/.exec(read(pid, 'status'))?.[1]);
  const family = familyOf(main, new Map(pids.map((pid) => [pid, parentOf(pid)])));
  return family.map((pid) => ({ pid, role: pid === main ? 'main' : roleOf(read(pid, 'cmdline')) }));
}

export function familyOf(root: number, parents: ReadonlyMap<number, number>): number[] {
  const children = [...parents.keys()].filter((pid) => parents.get(pid) === root);
  return [root, ...children.flatMap((child) => familyOf(child, parents))];
}

function roleOf(commandLine: string): Role {
  if (commandLine.includes('--type=renderer')) return 'renderer';
  if (commandLine.includes('--type=gpu-process')) return 'GPU process';
  return commandLine.includes('node.mojom.NodeService') ? 'mouse reader' : 'others';
}

export function bytesByRole(processes: readonly Process[]): Record<Role | 'all', number> {
  const bytes = { all: 0, main: 0, renderer: 0, 'GPU process': 0, 'mouse reader': 0, others: 0 };
  for (const { pid, role } of processes) {
    const size = proportionalBytes(read(pid, 'smaps_rollup'));
    bytes[role] += size;
    bytes.all += size;
  }
  return bytes;
}

/** A page that several processes share is split between them, so these sizes can be added up. */
export function proportionalBytes(rollup: string): number {
  const sizes = [...rollup.matchAll(/^(?:Swap)?Pss:\s+(\d+) kB/gm)];
  return sizes.reduce((sum, [, kibibytes]) => sum + 1024 * Number(kibibytes), 0);
}

/** Does nothing to a process that has just ended. */
export function sendSignal({ pid }: Process, signal: 'SIGKILL' | 'SIGSTOP'): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

function read(pid: number, name: string): string {
  return readIfThere(`/proc/${pid}/${name}`);
}

/** Processes, logs and saved files come and go while the app runs. */
export function readIfThere(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}
