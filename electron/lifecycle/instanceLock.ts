import { mkdtempSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Electron refuses its lock alike when another game has it, and when the disk cannot take it. */
export function isDiskToBlame(folder: string): boolean {
  return !hasLivingOwner(folder) && !canWriteIn(folder);
}

/** Except on Windows, Chromium's lock is a link to `<host>-<process id>`. */
function hasLivingOwner(folder: string): boolean {
  try {
    const pid = Number(readlinkSync(path.join(folder, 'SingletonLock')).split('-').at(-1));
    // Signal 0 only asks whether the process exists.
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function canWriteIn(folder: string): boolean {
  let trial: string | null = null;
  try {
    trial = mkdtempSync(path.join(folder, 'trial-'));
    writeFileSync(path.join(trial, 'trial'), 'trial');
    return true;
  } catch {
    return false;
  } finally {
    if (trial) rmSync(trial, { recursive: true, force: true });
  }
}
