// Runs before every other script, so that a fresh clone needs no `npm install`.
// It is plain JavaScript because nothing that runs TypeScript is installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const stamp = new URL('node_modules/.installed-lockfile', root);

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Crease Café needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const lockfile = createHash('sha256')
  .update(readFileSync(new URL('package-lock.json', root)))
  .digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lockfile) {
  console.error('Installing packages…');
  // Standard input and output stay untouched: they belong to the command that follows.
  // `npm install -g <git URL>` and `npm pack --dry-run` hand their settings down to this npm.
  const flags =
    '--global=false --dry-run=false --include=dev --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(`npm ci ${flags}`, {
    env: { ...process.env, CREASE_CAFE_ONLY_INSTALL: 'yes' },
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) {
    console.error('The packages could not be installed. The lines above say why.');
    process.exit(1);
  }
  writeFileSync(stamp, lockfile);
}
