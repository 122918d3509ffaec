import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { bundleForNode, bundleGame } from './bundle.ts';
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

// Vite's own list leaves out what a style sheet brings in, and so the fonts.

const PACKAGE_FOLDER = /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/** The game's own licence, and then that of each npm package that one of `sources` lies in. */
export function licencesFor(sources: readonly string[]): string {
  const folders = new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0] ?? []));
  const others = [...new Set([...folders].map(noticeOf))].sort();
  const introduction =
    'Crease Café holds the work below. The licences of Electron and Chromium come with Electron,\n' +
    'as LICENSE.electron.txt and LICENSES.chromium.html.';
  return `${[noticeOf(ROOT), introduction, ...others].join(RULE)}\n`;
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map(read);
  if (texts.length === 0) {
    if (license !== 'MIT') throw new Error(`${name} is bundled, but has no licence text`);
    texts.push(mitLicence(author?.name ?? author ?? `the authors of ${name}`));
  }
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}

/** Some packages only name the licence, which asks for its text to go along. */
function mitLicence(holder: string): string {
  const own = readFileSync(path.join(ROOT, 'LICENSE'), 'utf8').trim();
  return own.replace(/^Copyright .*$/m, () => `Copyright (c) ${holder}`);
}
