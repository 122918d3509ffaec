// Installs the npm package away from the checkout in each way that people do, and starts the game.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { attachToWindow } from '../driver/desktop.ts';
import { ROOT } from '../lib/paths.ts';
import { onVirtualDisplay } from '../lib/system.ts';
import { packagesFor, providePackages } from '../lib/testTools.ts';
import { runCheck, step } from './check.ts';

const START_MS = 5 * 60_000;

/** The environment of a new terminal: without the variables that `npm run` has set for this script. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_\w*prefix|INIT_CWD)/.test(name),
  ),
);

function npm(cwd: string, ...args: string[]): string {
  const quiet = ['--loglevel=error', '--no-audit', '--no-fund'];
  return execFileSync('npm', [...args, ...quiet], { cwd, env, encoding: 'utf8' }).trim();
}

/** Each installs the package, and returns the path of its command. */
const INSTALLS: Record<string, (source: string, folder: string) => string> = {
  'into a project': (source, folder) => {
    writeFileSync(path.join(folder, 'package.json'), '{}');
    npm(folder, 'install', source);
    return path.join(folder, 'node_modules', '.bin', 'crease-cafe');
  },
  globally: (source, folder) => {
    npm(folder, 'install', '--global', '--prefix', folder, source);
    return path.join(folder, 'bin', 'crease-cafe');
  },
};

async function expectGame(command: string, cwd: string): Promise<void> {
  const run = (flag: string) => spawnSync(command, [flag], { cwd, env, encoding: 'utf8' });
  assert.equal(run('--version').stdout, `${manifest.version}\n`);
  assert.equal(run('--kiosc').status, 2);

  const game = spawn(command, ['--data-dir', 'data', '--remote-debugging-port=0'], {
    cwd,
    env: { ...env, DISPLAY: process.env.DISPLAY, WAYLAND_DISPLAY: '', BROWSER: 'none' },
    stdio: ['ignore', 'inherit', 'pipe'],
    timeout: START_MS,
  });
  const exited = once(game, 'exit');
  try {
    const { page } = await attachToWindow(game.stderr);
    await page.getByRole('button', { name: 'Play together' }).waitFor({ timeout: START_MS });
    assert.ok(readdirSync(path.join(cwd, 'data')).includes('SingletonLock'), 'It uses the folder');
  } finally {
    game.kill();
    await exited;
  }
}

await runCheck(async (scratch) => {
  providePackages(packagesFor({ Xvfb: 'xvfb', git: 'git' }));
  const archive = npm(ROOT, 'pack', '--pack-destination', scratch).split('\n').at(-1) ?? '';
  const sources = {
    'npm pack': path.join(scratch, archive),
    'the last commit’s git URL': `git+${pathToFileURL(ROOT)}`,
  };
  for (const [from, source] of Object.entries(sources)) {
    for (const [how, install] of Object.entries(INSTALLS)) {
      await step(`installed ${how} from ${from}, crease-cafe starts the game`, async () => {
        const folder = path.join(scratch, `${how} from ${from}`);
        mkdirSync(folder);
        const command = install(source, folder);
        await onVirtualDisplay(() => expectGame(command, folder));
      });
    }
  }
});
