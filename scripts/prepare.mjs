// npm runs this before it packs the game, which it also does to install from a git URL.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = path.resolve(fileURLToPath(import.meta.url), '../..');

/** @param {string} command */
function run(command) {
  const env = { ...process.env, CREASE_CAFE_ONLY_INSTALL: 'yes' };
  execSync(command, { cwd: root, env, stdio: 'inherit' });
}

/**
 * To get a git package's tools, npm runs `npm install` in a temporary clone, and lets that inherit
 * `--global`. It then installs no tools, and puts a link to the clone where the game is to go.
 */
function isLinkedByMistake() {
  const isThatInstall = Boolean(process.env._PACOTE_NO_PREPARE_);
  if (isThatInstall || !path.basename(root).startsWith('git-clone')) return false;
  const installed = path.join(execSync('npm root').toString().trim(), 'crease-cafe');
  return existsSync(installed) && realpathSync(installed) === root;
}

// It runs after our own installs too, which must not build: each command builds what it needs.
if (!process.env.CREASE_CAFE_ONLY_INSTALL) {
  if (!existsSync(path.join(root, 'node_modules', 'tsx'))) await import('./install.mjs');
  run('node --import tsx scripts/build.ts');
  if (isLinkedByMistake()) run('npm install --global --install-links .');
}
