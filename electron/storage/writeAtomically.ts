import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';

/** The temporary file always has the same name, so that repeated kills leave only one behind. */
export function tempFileOf(file: string): string {
  return `${file}.draft`;
}

/**
 * Whenever the program or the power stops, the file holds either the old or the new contents,
 * whole.
 *
 * The write-file-atomic package (5.0 to 8.0) cannot promise that. It ignores a short write, so on a
 * disk that fills up it renames a truncated file over the good one, and reports success. It also
 * does not flush the folder, and each kill leaves another temporary file behind.
 */
export function writeAtomically(file: string, data: string | Uint8Array): void {
  const folder = path.dirname(file);
  const tempFile = tempFileOf(file);
  mkdirSync(folder, { recursive: true });
  const handle = openSync(tempFile, 'w');
  try {
    try {
      writeFileSync(handle, data);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(tempFile, file);
  } finally {
    rmSync(tempFile, { force: true });
  }
  syncFolder(folder);
}

/** Flushes the rename to the disk, so that it survives a power cut. */
function syncFolder(folder: string): void {
  try {
    const handle = openSync(folder, 'r');
    try {
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
  } catch {
    // Windows and some network disks cannot flush a folder, and the file is whole either way.
  }
}
