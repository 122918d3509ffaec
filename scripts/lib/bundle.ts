import path from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig, type Rolldown } from 'vite';
import { writeFontFaces } from './fonts/typefaces.ts';
import { BUILT_PHONE, BUILT_RENDERER, BUILT_SHELL, CACHE, ROOT } from './paths.ts';

// What Electron 25 has, the oldest that the tests run on.
const CHROMIUM = 'chrome114';
const NODE = 'node18';
/** The first with `Array.prototype.with`, `:has` and WebGL 2. */
const PHONE_BROWSERS = ['chrome111', 'safari16.4', 'firefox121'];

const SHELL_ENTRIES = [
  'electron/main.ts',
  'electron/preload.ts',
  'electron/mice/reader.ts',
  'electron/phones/phoneServer.ts',
];

/** Returns the source files that went into the build, as every function here does. */
export async function bundleGame(): Promise<string[]> {
  const sources = await Promise.all([
    bundlePage(path.join(ROOT, 'renderer'), BUILT_RENDERER),
    bundlePage(path.join(ROOT, 'renderer', 'phone'), BUILT_PHONE, PHONE_BROWSERS),
    ...SHELL_ENTRIES.map((entry) => bundleForNode(entry, BUILT_SHELL)),
  ]);
  return sources.flat();
}

/** `root` is the folder with the page's index.html. */
export async function bundlePage(
  root: string,
  outDir: string,
  target: string[] = [CHROMIUM],
): Promise<string[]> {
  return bundle({
    root,
    plugins: [react()],
    resolve: { alias: { 'font-faces.css': await writeFontFaces() } },
    build: {
      outDir,
      emptyOutDir: true,
      target,
      // A request to the shell costs more than a small picture does. Fonts are loaded as needed.
      assetsInlineLimit: (file) => file.endsWith('.svg'),
      // One character outside Latin-1 would double the memory of the whole script, and slow its parsing.
      rolldownOptions: { output: { charset: 'ascii' } },
      // The game is read from disk, and the benchmark watches the size of the phone's page.
      chunkSizeWarningLimit: Infinity,
    },
  });
}

/** A sandboxed preload must be one CommonJS file, so each entry is bundled apart. */
export function bundleForNode(entry: string, outDir: string): Promise<string[]> {
  const { name } = path.parse(entry);
  return bundle({
    root: ROOT,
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

async function bundle(config: InlineConfig & { root: string }): Promise<string[]> {
  const built = await build({ configFile: false, logLevel: 'warn', ...config });
  return (built as Rolldown.RolldownOutput).output
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .filter((source) => !source.startsWith('\0'))
    .map((source) => path.resolve(config.root, source));
}

/** For the scripts that run beside the game in the benchmark and the soak. */
const BUILT_SCRIPTS = path.join(CACHE, 'driver');

/** `source` is relative to scripts/. Returns the path of the built file. */
export async function buildNodeScript(source: string): Promise<string> {
  await bundleForNode(path.join(ROOT, 'scripts', source), BUILT_SCRIPTS);
  return path.join(BUILT_SCRIPTS, `${path.parse(source).name}.cjs`);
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
      outDir: BUILT_SCRIPTS,
      emptyOutDir: false,
      // A trace tells this script's work from the game's by the names of its functions.
      minify: false,
    },
  });
  return path.join(BUILT_SCRIPTS, `${name}.js`);
}
