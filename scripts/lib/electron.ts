import { spawnSync } from 'node:child_process';
import { ROOT } from './paths.ts';
import { isExecutable, isRoot } from './system.ts';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

export type ElectronSearch = { readonly binary: string } | { readonly whyNot: string };

/** Electron's package downloads its binary when first asked for it. */
export function findElectron(): ElectronSearch {
  // In a process of its own, because a failed download prints a page of stack traces.
  const { status, stdout } = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: ROOT,
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (status !== 0) return { whyNot: 'Electron’s binary could not be downloaded' };
  const binary = stdout.trim().split('\n').at(-1) ?? '';
  return isExecutable(binary) ? { binary } : { whyNot: `There is no Electron at ${binary}` };
}

/** Chromium refuses to start its sandbox as root, as in a container. Everybody else keeps it. */
export function electronArguments(): string[] {
  return isRoot() ? [ROOT, '--no-sandbox'] : [ROOT];
}

/** Editors that are built on Electron set this in their terminals, and it would open no window. */
export function electronEnvironment(): NodeJS.ProcessEnv {
  const { ELECTRON_RUN_AS_NODE: _, ...environment } = process.env;
  return environment;
}
