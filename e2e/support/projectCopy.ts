import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT } from '../../scripts/lib/paths.ts';

const LEFT_OUT = ['.git', 'node_modules', 'release', 'test-results'];

/** For a command that builds the game. In the project itself, it would empty dist/ under other tests. */
export async function withProjectCopy<Result>(work: (folder: string) => Promise<Result>) {
  const folder = mkdtempSync(path.join(tmpdir(), 'crease-cafe-'));
  for (const name of readdirSync(ROOT).filter((entry) => !LEFT_OUT.includes(entry)))
    cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
