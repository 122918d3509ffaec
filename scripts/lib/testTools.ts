import { spawnSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { MissingTool } from './cli.ts';
import { findOnPath, isExecutable, isRoot } from './system.ts';

const BROWSERS = ['chromium', 'google-chrome', 'chromium-browser'];
const ELECTRON_LIBRARIES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'libxtst6',
];

/** A Chromium for the browser tests: the one named, the system's, or Playwright's own. */
export function findBrowser(): string | undefined {
  const candidates = [...BROWSERS.map(findOnPath), chromium.executablePath()];
  return process.env.CREASE_CAFE_CHROMIUM ?? candidates.find((file) => file && isExecutable(file));
}

/** Installs all that the end-to-end tests lack, or names one command for the whole of it. */
export function provideTestTools(electron: string | null): void {
  const packages = electron ? desktopPackages(electron) : [];
  if (findBrowser()) providePackages(packages);
  else if (isRoot() && hasApt()) installPackages(['chromium', ...packages]);
  else {
    // Not the system's package: on Ubuntu that is a snap, which Playwright cannot drive.
    const browser = `npx playwright install ${hasApt() ? '--with-deps ' : ''}chromium`;
    const commands = packages.length > 0 ? [aptCommand(packages), browser] : [browser];
    throw missing('a browser', commands.join(' && '));
  }
}

/** On Linux the desktop tests run on a display of their own, with a window manager for full screen. */
export function desktopPackages(electron: string): string[] {
  if (process.platform !== 'linux') return [];
  const libraries = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout ?? '';
  return [
    ...packagesFor({ Xvfb: 'xvfb', openbox: 'openbox', xinput: 'xinput' }),
    ...(libraries.includes('not found') ? ELECTRON_LIBRARIES : []),
  ];
}

/** Given Debian's package for each program, those whose program is not on the PATH. */
export function packagesFor(programs: Readonly<Record<string, string>>): string[] {
  return Object.entries(programs).flatMap(([program, name]) => (findOnPath(program) ? [] : [name]));
}

export function providePackages(packages: string[]): void {
  if (packages.length === 0) return;
  if (isRoot() && hasApt()) installPackages(packages);
  else throw missing('system packages (Debian’s names)', aptCommand(packages));
}

function aptCommand(packages: string[]): string {
  return `sudo apt-get install ${packages.join(' ')}`;
}

function hasApt(): boolean {
  return findOnPath('apt-get') !== undefined;
}

function installPackages(packages: string[]): void {
  console.error(`Installing ${packages.join(', ')}…`);
  const command = `apt-get update -qq && apt-get install -qq -y --no-install-recommends ${packages.join(' ')}`;
  const { status } = spawnSync(command, {
    shell: true,
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  if (status !== 0) throw missing('system packages that failed to install', command);
}

function missing(what: string, command: string): MissingTool {
  return new MissingTool(`These tests need ${what}. Run this, then try again:\n\n  ${command}\n`);
}
