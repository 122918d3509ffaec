import { readdirSync, readFileSync } from 'node:fs';

export const ROLES = ['main', 'renderer', 'GPU process', 'mouse reader', 'others'] as const;

export type Role = (typeof ROLES)[number];

export interface Process {
  readonly pid: number;
  readonly role: Role;
}

const MARKS: readonly (readonly [Role, string])[] = [
  ['renderer', '--type=renderer'],
  ['GPU process', '--type=gpu-process'],
  ['mouse reader', 'node.mojom.NodeService'],
];

/** The app's main process and all that descend from it, and so no other process on the computer. */
export function processesOf(main: number): Process[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(Number)
    .map((pid) => [pid, Number(/^PPid:\s+(\d+)/m.exec(procFile(pid, 'status'))?.[1])] as const);
  return familyOf(main, parents).map((pid) => ({
    pid,
    role: pid === main ? 'main' : roleOf(procFile(pid, 'cmdline')),
  }));
}

export function familyOf(root: number, parents: readonly (readonly [number, number])[]): number[] {
  const children = parents.filter(([, parent]) => parent === root);
  return [root, ...children.flatMap(([child]) => familyOf(child, parents))];
}

function roleOf(commandLine: string): Role {
  return MARKS.find(([, mark]) => commandLine.includes(mark))?.[0] ?? 'others';
}

export function bytesHeldBy({ pid }: Process): number {
  return proportionalBytes(procFile(pid, 'smaps_rollup'));
}

/** A page that several processes share is split between them, so these sizes can be added up. */
export function proportionalBytes(rollup: string): number {
  const sizes = [...rollup.matchAll(/^(?:Swap)?Pss:\s+(\d+) kB/gm)];
  return sizes.reduce((sum, [, kibibytes]) => sum + 1024 * Number(kibibytes), 0);
}

/** Does nothing to a process that has just ended. */
export function signal({ pid }: Process, name: 'SIGKILL' | 'SIGSTOP'): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

/** Empty for a process that has just ended. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}
