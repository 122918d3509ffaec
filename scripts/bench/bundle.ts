import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'vite';
import { bundleForNode } from '../lib/bundle.ts';
import { CACHE, ROOT } from '../lib/paths.ts';

const BUILT = path.join(CACHE, 'bench');

const PAGE_SCRIPTS = ['page/probe', 'baseline/bareScene', 'baseline/blank'] as const;
const BASELINES = ['bareScene', 'blank'] as const;
const NODE_SCRIPTS = [
  'baseline/shell',
  'processes/startWatch',
  'processes/allOrders',
  'processes/hintSweep',
  'processes/firstHint',
] as const;

export type NodeScript = (typeof NODE_SCRIPTS)[number];
export type Baseline = (typeof BASELINES)[number];

/** Builds all that the benchmark runs in other processes: baselines, and what it puts into pages. */
export async function bundleInstruments(): Promise<void> {
  await Promise.all([
    ...PAGE_SCRIPTS.map((script) => bundleForPage(sourceOf(script), BUILT)),
    ...NODE_SCRIPTS.map((script) => bundleForNode(sourceOf(script), BUILT)),
  ]);
  for (const baseline of BASELINES) {
    const html = `<!doctype html><body style="margin: 0"><script src="${baseline}.js"></script>`;
    await writeFile(baselinePage(baseline), html);
  }
}

export function pageScript(script: (typeof PAGE_SCRIPTS)[number]): string {
  return path.join(BUILT, `${path.basename(script)}.js`);
}

export function nodeScript(script: NodeScript): string {
  return path.join(BUILT, `${path.basename(script)}.cjs`);
}

export function baselinePage(baseline: Baseline): string {
  return path.join(BUILT, `${baseline}.html`);
}

function sourceOf(script: string): string {
  return path.join(ROOT, 'scripts', 'bench', `${script}.ts`);
}

export async function bundleForPage(entry: string, outDir: string): Promise<void> {
  const { name } = path.parse(entry);
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    build: {
      lib: { entry, name, formats: ['iife'], fileName: () => `${name}.js` },
      outDir,
      emptyOutDir: false,
      // Traces tell the probe's work from the game's by the name of its function.
      minify: false,
    },
  });
}
