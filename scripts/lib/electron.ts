import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { ROOT } from './paths.ts';
import { isExecutable, isRoot } from './system.ts';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

export type ElectronSearch = { readonly binary: string } | { readonly whyNot: string };

/** Electron's package downloads its binary when first asked for it. */
export function findElectron({ announces = false } = {}): ElectronSearch {
  const folder = electronPackage();
  if (!folder) return { whyNot: 'The npm package "electron" is not installed' };
  const isDownloaded =
    process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(path.join(folder, 'path.txt'));
  if (announces && !isDownloaded) console.log('Downloading Electron, this once…');
  // In a process of its own, because a failed download prints a page of stack traces.
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--print', 'require("electron")'],
    {
      cwd: ROOT,
      encoding: 'utf8',
      timeout: DOWNLOAD_TIMEOUT_MS,
    },
  );
  if (status !== 0) {
    const cause = /^\w*Error: (.*)/m.exec(stderr)?.[1] ?? 'it took too long';
    return { whyNot: `Electron’s binary could not be downloaded (${cause})` };
  }
  const binary = stdout.trim().split('\n').at(-1) ?? '';
  return isExecutable(binary) ? { binary } : { whyNot: `There is no Electron at ${binary}` };
}

/** Electron is a peer dependency, so it may lie beside the game, and some package managers leave it out. */
function electronPackage(): string | null {
  try {
    return path.dirname(createRequire(import.meta.url).resolve('electron'));
  } catch {
    return null;
  }
}

/** Chromium refuses to start its sandbox as root, as in a container. Everybody else keeps it. */
export function electronArguments(app: string = ROOT): string[] {
  return isRoot() ? [app, '--no-sandbox'] : [app];
}

/** Where user namespaces are restricted, as on Ubuntu 24.04, the sandbox needs its helper set up. */
export function sandboxFixCommand(binary: string): string | null {
  const helper = path.join(path.dirname(binary), 'chrome-sandbox');
  if (isRoot() || !existsSync(helper) || statSync(helper).uid === 0) return null;
  return `sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`;
}

/** Editors built on Electron set ELECTRON_RUN_AS_NODE in their terminals, and no window opens. */
export function electronEnvironment(): NodeJS.ProcessEnv {
  const { ELECTRON_RUN_AS_NODE: _, ...environment } = process.env;
  return environment;
}
