import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { bundleForNode, bundleGame } from './bundle.ts';
import { licencesFor } from './licences.ts';
import { BUILT_COMMAND, BUILT_SHELL, LICENCES, ROOT } from './paths.ts';

/** Builds all that a package holds, and leaves nothing of an earlier build. */
export async function buildRelease(): Promise<void> {
  for (const folder of [BUILT_SHELL, BUILT_COMMAND])
    rmSync(folder, { recursive: true, force: true });
  const sources = await Promise.all([
    bundleGame(),
    bundleForNode('scripts/command.ts', BUILT_COMMAND),
  ]);
  chmodSync(path.join(BUILT_COMMAND, 'command.cjs'), 0o755);
  const shippedUnbundled = path.join(ROOT, 'node_modules', 'koffi', 'index.cjs');
  writeFileSync(LICENCES, licencesFor([...sources.flat(), shippedUnbundled]));
}
