// Except on Windows, Chromium's single-instance lock is two links in the data folder:
// SingletonLock to `<host>-<process id>`, and SingletonSocket to a socket in the temporary folder.

import {
  existsSync,
  mkdtempSync,
  readFileSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** A socket's path holds 107 bytes, and Chromium adds up to 45. It crashes on a longer one. */
const MAX_TEMP_FOLDER_BYTES = 62;

/** On Linux, points TMPDIR at a folder that can hold the lock's socket, if there is one. */
export function chooseTempFolder(): void {
  if (process.platform !== 'linux') return;
  const usable = [tmpdir(), process.env.XDG_RUNTIME_DIR, '/tmp', '/dev/shm'].find(
    (folder) => folder && Buffer.byteLength(folder) <= MAX_TEMP_FOLDER_BYTES && canWriteIn(folder),
  );
  if (usable && usable !== tmpdir()) process.env.TMPDIR = usable;
}

/** For a lock that was refused: Electron does not say whether a game or the disk is the cause. */
export function isHeldByAnotherGame(folder: string): boolean {
  // Windows removes its lock when the holder ends, so only a failing disk can be mistaken for one.
  if (process.platform === 'win32') return canWriteIn(folder);
  try {
    const socket = readlinkSync(path.join(folder, 'SingletonSocket'));
    // After a power cut the process id may be another program's, but nobody listens on the socket.
    if (process.platform === 'linux')
      return readFileSync('/proc/net/unix', 'utf8').includes(` ${socket}\n`);
    // Signal 0 only asks whether the process exists.
    return existsSync(socket) && process.kill(lockHolderIn(folder), 0);
  } catch {
    return false;
  }
}

/** A second start would take a lock without a socket for that of a hung game, and kill this one. */
export function removeHalfMadeLock(folder: string): void {
  try {
    if (lockHolderIn(folder) === process.pid) rmSync(path.join(folder, 'SingletonLock'));
  } catch {
    // There is no lock, or the disk is read-only.
  }
}

function lockHolderIn(folder: string): number {
  return Number(readlinkSync(path.join(folder, 'SingletonLock')).split('-').at(-1));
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
