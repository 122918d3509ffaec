import { spawn } from 'node:child_process';

// Its input ends when this process does, and the single-instance lock is free by then. Inherited
// files are closed, or they would keep the old AppImage mounted and the lock's socket open. Only
// bash can close those above 9, and an AppImage needs bash anyway.
const WAIT_THEN_RUN = `
for file in /proc/self/fd/*; do
  descriptor=\${file##*/}
  if (( descriptor > 2 )); then exec {descriptor}>&-; fi
done
read -r
exec "$@" </dev/null`;

/**
 * For Linux, where Electron's `app.relaunch` sets no_new_privs: no setuid helper would work again,
 * neither the one that mounts an AppImage nor the sandbox's.
 */
export function runAfterExit(program: string, args: readonly string[]): void {
  // Bash reads ~/.bashrc when its input is a socket, as Node's pipes are.
  spawn('bash', ['--norc', '-c', WAIT_THEN_RUN, 'relaunch', program, ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  }).unref();
}
