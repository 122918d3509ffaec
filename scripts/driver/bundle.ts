// Builds the scripts that run beside the game: in its page, in its main process, or by themselves.

import path from 'node:path';
import { build } from 'vite';
import { bundleForNode } from '../lib/bundle.ts';
import { CACHE, ROOT } from '../lib/paths.ts';

const BUILT = path.join(CACHE, 'driver');

/** `source` is relative to scripts/. Returns the path of the built file. */
export async function buildNodeScript(source: string): Promise<string> {
  await bundleForNode(path.join(ROOT, 'scripts', source), BUILT);
  return path.join(BUILT, `${path.parse(source).name}.cjs`);
}

/** `source` is relative to scripts/. Returns the path of the built file. */
export async function buildPageScript(source: string): Promise<string> {
  const { name } = path.parse(source);
  const entry = path.join(ROOT, 'scripts', source);
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    build: {
      lib: { entry, name, formats: ['iife'], fileName: () => `${name}.js` },
      outDir: BUILT,
      emptyOutDir: false,
      // A trace tells this script's work from the game's by the names of its functions.
      minify: false,
    },
  });
  return path.join(BUILT, `${name}.js`);
}
