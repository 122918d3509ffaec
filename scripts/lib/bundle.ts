import path from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { BUILT_RENDERER, BUILT_SHELL, ROOT } from './paths.ts';

// What Electron 25 has, the oldest that the tests run on.
const CHROMIUM = 'chrome114';
const NODE = 'node18';

export async function bundleGame(): Promise<void> {
  await Promise.all([bundleRenderer(), bundleShell('main'), bundleShell('preload')]);
}

async function bundleRenderer(): Promise<void> {
  await build({
    configFile: false,
    root: path.join(ROOT, 'renderer'),
    logLevel: 'warn',
    plugins: [react()],
    build: {
      outDir: BUILT_RENDERER,
      emptyOutDir: true,
      target: CHROMIUM,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      // It is read from disk, so one large file is no burden.
      chunkSizeWarningLimit: Infinity,
    },
  });
}

/** A sandboxed preload must be one CommonJS file, so each entry is bundled apart. */
async function bundleShell(entry: 'main' | 'preload'): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: path.join('electron', `${entry}.ts`),
      outDir: BUILT_SHELL,
      emptyOutDir: false,
      target: NODE,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: `${entry}.cjs` } },
    },
  });
}
