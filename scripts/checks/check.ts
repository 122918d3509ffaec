// Shared by the slow checks, `npm run check:*`.

import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { bundleForNode } from '../lib/bundle.ts';
import { ROOT } from '../lib/paths.ts';
import { MissingTool } from '../lib/testTools.ts';

/** Runs a check in a folder that is removed afterwards. */
export async function runCheck(check: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'crease-cafe-'));
  try {
    if (process.platform !== 'linux' || process.arch !== 'x64') {
      throw new MissingTool('This check runs only on Linux for x64.');
    }
    await check(folder);
    console.log('The check passed.');
  } catch (error) {
    console.error(error instanceof MissingTool ? error.message : error);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function step(claim: string, prove: () => Promise<void>): Promise<void> {
  await prove();
  console.log(`✓ ${claim}`);
}

/** Builds the mice command as `folder`/main.cjs, with koffi's library for the system it will run on. */
export async function packMiceCommand(folder: string, koffiLibrary: string): Promise<void> {
  await bundleForNode('scripts/mice/main.ts', folder);
  const modules = path.join(folder, 'node_modules');
  cpSync(path.join(ROOT, 'node_modules', 'koffi'), path.join(modules, 'koffi'), {
    recursive: true,
  });
  cpSync(koffiLibrary, path.join(modules, '@koromix', path.basename(koffiLibrary)), {
    recursive: true,
  });
}
