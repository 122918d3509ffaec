import { rmSync } from 'node:fs';
import path from 'node:path';
import { writeAtomically } from './writeAtomically.ts';

/** Finds out by trying, as permissions say nothing of a full disk. */
export function isWritable(folder: string): boolean {
  const probe = path.join(folder, `probe-${process.pid}`);
  try {
    writeAtomically(probe, 'probe');
    rmSync(probe, { force: true });
    return true;
  } catch {
    return false;
  }
}
