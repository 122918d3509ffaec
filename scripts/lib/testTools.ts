import { spawnSync } from 'node:child_process';
import { chromium } from '@playwright/test';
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

/** The tests lack something, and the message has the one command that installs it. */
export class MissingTool extends Error {}

/** A Chromium for the browser tests: the one named, the system's, or Playwright's own. */
export function provideBrowser(): string {
  const find = (): string | undefined =>
    process.env.CREASE_CAFE_CHROMIUM ??
    [...BROWSERS.map(findOnPath), chromium.executablePath()].find(
      (file) => file && isExecutable(file),
    );

  if (!find() && isRoot() && hasApt()) installPackages(['chromium']);
  const browser = find();
  if (!browser) throw missing('a browser', 'npx playwright install --with-deps chromium');
  return browser;
}

/** On Linux the desktop tests run on a display of their own, with a window manager for full screen. */
export function provideDesktop(electron: string): void {
  if (process.platform !== 'linux') return;
  const lacksLibraries = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout?.includes(
    'not found',
  );
  providePackages([
    ...packagesFor({ 'xvfb-run': 'xvfb', xauth: 'xauth', openbox: 'openbox', xinput: 'xinput' }),
    ...(lacksLibraries ? ELECTRON_LIBRARIES : []),
  ]);
}

/** Given Debian's package for each program, those whose program is not on the PATH. */
export function packagesFor(programs: Readonly<Record<string, string>>): string[] {
  return Object.entries(programs).flatMap(([program, name]) => (findOnPath(program) ? [] : [name]));
}

export function providePackages(packages: string[]): void {
  if (packages.length === 0) return;
  if (isRoot() && hasApt()) installPackages(packages);
  else
    throw missing('system packages (Debian’s names)', `sudo apt-get install ${packages.join(' ')}`);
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
