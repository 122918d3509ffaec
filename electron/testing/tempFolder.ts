import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export function tempFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'crease-cafe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
