import path from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { BUILT_RENDERER, BUILT_SHELL, ROOT } from './paths.ts';

// What Electron 25 has, the oldest that the tests run on.
const CHROMIUM = 'chrome114';
const NODE = 'node18';

const SHELL_ENTRIES = ['electron/main.ts', 'electron/preload.ts', 'electron/mice/reader.ts'];

export async function bundleGame(): Promise<void> {
  await Promise.all([
    bundleRenderer(),
    ...SHELL_ENTRIES.map((entry) => bundleForNode(entry, BUILT_SHELL)),
  ]);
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
export async function bundleForNode(entry: string, outDir: string): Promise<void> {
  const { name } = path.parse(entry);
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    // koffi finds its native library beside its own files.
    ssr: { noExternal: true, external: ['electron', 'koffi'] },
    build: {
      ssr: entry,
      outDir,
      emptyOutDir: false,
      target: NODE,
      rolldownOptions: {
        output: {
          format: 'cjs',
          entryFileNames: `${name}.cjs`,
          chunkFileNames: `${name}-[name].cjs`,
        },
      },
    },
  });
}
