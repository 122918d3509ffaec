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

/** Always the same name, so that kills cannot pile up drafts. */
export function draftOf(file: string): string {
  return `${file}.draft`;
}

/** Whenever the program or the power stops, the file holds either the old or the new, whole. */
export function writeAtomically(file: string, data: string | Uint8Array): void {
  const folder = path.dirname(file);
  const draft = draftOf(file);
  mkdirSync(folder, { recursive: true });
  const handle = openSync(draft, 'w');
  try {
    try {
      writeFileSync(handle, data);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  syncFolder(folder);
}

/** Makes a renaming outlast a power cut. */
function syncFolder(folder: string): void {
  try {
    const handle = openSync(folder, 'r');
    try {
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
  } catch {
    // Windows and some network disks cannot, and the file is whole either way.
  }
}
